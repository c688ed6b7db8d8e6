# fails: variables/queue variables/settings files/robots

# step: variables
kubectl patch deployment ${{ worker }} --type=json --patch '[{"op": "add", "value": true,
  "path": "/spec/template/spec/containers/0/env/0/valueFrom/configMapKeyRef/optional"}]'

# step: files
kubectl patch deployment ${{ site }} --type=json --patch '
- op: replace
  path: /spec/template/spec/containers/0/volumeMounts/0
  value: {name: extra, mountPath: /usr/share/nginx/html/robots.txt, subPath: rules}'
kubectl rollout status deployment/${{ site }}
