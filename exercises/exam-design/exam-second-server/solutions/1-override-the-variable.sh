# step: start
kubectl -n ${{ namespace }} set env deployment/${{ app }} -c admin PORT=${{ port }}

# step: service
kubectl -n ${{ namespace }} patch deployment ${{ app }} --type=json \
  --patch '[{"op": "replace", "path": "/spec/template/spec/containers/1/ports/0/containerPort", "value": ${{ port }}}]'

# step: default
kubectl -n ${{ namespace }} patch deployment ${{ app }} \
  --patch '{"spec": {"template": {"metadata": {"annotations": {"kubectl.kubernetes.io/default-container": "admin"}}}}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
