# step: secret
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion)' > one-directory.json
edit() { jq ".spec.template.spec |= ($1)" one-directory.json > edited.json; mv edited.json one-directory.json; }
jq '{apiVersion: "v1", kind: "Secret", metadata: {name: "${{ secret }}"},
  stringData: {"api-token": .spec.template.spec.containers[0].env[0].value}}' one-directory.json | kubectl create -f -
edit 'del(.containers[0].env[0])'

# step: mount
edit '.containers[0].volumeMounts = [{name: "all", mountPath: "${{ folder }}/"}] |
  .volumes = [{name: "all", projected: {sources: [
    {secret: {name: "${{ secret }}", items: [{key: "api-token", path: "auth/token"}]}},
    {configMap: {name: "settings", items: [{key: "production.conf", path: "app.conf"}]}}]}}]'

# step: access
edit '.securityContext.fsGroup = ${{ gid }} |
  .volumes[0].projected |= (.defaultMode = 288 | .sources[1].configMap.items[0].mode = 420)'
kubectl replace -f one-directory.json
kubectl rollout status deployment/${{ app }}
