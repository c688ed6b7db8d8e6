# step: request
kubectl set resources deployment ${{ app }} --requests=cpu=${{ request }}m
kubectl rollout status deployment/${{ app }}

# step: autoscale
kubectl autoscale deployment ${{ app }} --min=1 --max=3 --cpu=${{ target }}%
kubectl wait deployment/${{ app }} --for=jsonpath='{.status.readyReplicas}'=3 --timeout=180s

# step: calm
kubectl patch hpa ${{ app }} --patch '
spec:
  behavior:
    scaleDown: {stabilizationWindowSeconds: ${{ window }}}'
