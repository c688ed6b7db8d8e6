# The behaviour is set for scaling up, which is also switched off.
# fails: autoscale/scaled calm/window

# step: autoscale
kubectl autoscale deployment ${{ app }} --min=1 --max=3 --cpu=${{ target }}% --dry-run=client -o json |
  jq '.spec.behavior.scaleUp.selectPolicy = "Disabled"' | kubectl create -f -

# step: calm
kubectl patch hpa ${{ app }} --patch '{"spec": {"behavior": {"scaleUp": {"stabilizationWindowSeconds": ${{ window }} }}}}'
