# Without subPath, notice.html is a directory.
# fails: pages/both

# step: pages
kubectl patch deployment ${{ app }} --type=json --patch '[{"op": "replace",
  "path": "/spec/template/spec/containers/0/volumeMounts/1/mountPath", "value": "/usr/share/nginx/html/notice.html"}]'
