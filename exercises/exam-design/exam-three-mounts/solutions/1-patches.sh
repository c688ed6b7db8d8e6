# step: start
kubectl -n ${{ namespace }} describe secret site-credentials
kubectl -n ${{ namespace }} patch deployment ${{ app }} --type=json \
  --patch '[{"op": "replace", "path": "/spec/template/spec/volumes/0/secret/items/0/key", "value": "${{ key }}"}]'

# step: pages
kubectl -n ${{ namespace }} patch deployment ${{ app }} --type=json --patch '[{"op": "replace",
  "path": "/spec/template/spec/containers/0/volumeMounts/1",
  "value": {"name": "notice", "mountPath": "/usr/share/nginx/html/notice.html", "subPath": "notice.html"}}]'

# step: cache
kubectl -n ${{ namespace }} patch deployment ${{ app }} --type=json --patch '[{"op": "replace",
  "path": "/spec/template/spec/volumes/2", "value": {"name": "cache", "emptyDir": {"sizeLimit": "${{ limit }}"}}}]'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
