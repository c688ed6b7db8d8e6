# step: first
kubectl patch service ${{ apps[0] }} --patch '{"spec": {"selector": {"release": "r${{ release }}"}}}'

# step: second
kubectl patch deployment ${{ apps[1] }} --type=json \
  --patch '[{"op": "replace", "path": "/spec/template/spec/containers/0/ports/0/name", "value": "http"}]'
kubectl rollout status deployment/${{ apps[1] }}

# step: third
kubectl get deployment ${{ apps[2] }} -o json |
  jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers[0].readinessProbe.httpGet = {path: "${{ health }}", port: "http"}' |
  kubectl replace -f -
kubectl rollout status deployment/${{ apps[2] }}
