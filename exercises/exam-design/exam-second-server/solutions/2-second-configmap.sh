# step: start
kubectl rollout pause deployment/${{ app }}
kubectl create configmap admin-settings --from-literal=PORT=${{ port }}
kubectl patch deployment ${{ app }} --type=json \
  --patch '[{"op": "add", "path": "/spec/template/spec/containers/1/envFrom/-", "value": {"configMapRef": {"name": "admin-settings"}}}]'

# step: service
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion)
  | .spec.template.spec.containers[1].ports = [{name: "admin", containerPort: ${{ port }}}]' | kubectl replace -f -

# step: default
kubectl patch deployment ${{ app }} --type=merge \
  --patch '{"spec": {"paused": false, "template": {"metadata": {"annotations": {"kubectl.kubernetes.io/default-container": "admin"}}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s
