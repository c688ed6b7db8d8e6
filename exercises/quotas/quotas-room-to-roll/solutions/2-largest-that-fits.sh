# step: fit
kubectl get deployment ${{ app }} -o json | jq '
  .metadata = {name: .metadata.name} | .spec.template.spec.containers[0] += {resources: {
    requests: {cpu: "${{ total_cpu // 3 }}m", memory: "${{ total_memory // 3 }}Mi"},
    limits: {cpu: "${{ cpu_limit + 2 }}m", memory: "${{ memory_limit + 2 }}Mi"}}}' | kubectl replace --force -f -
kubectl rollout status deployment/${{ app }}

# step: room
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}

# step: scope
kubectl apply -f - <<EOF
apiVersion: v1
kind: ResourceQuota
metadata:
  name: ${{ scoped }}
spec:
  hard: {pods: ${{ timed }}}
  scopeSelector:
    matchExpressions:
      - {scopeName: Terminating, operator: Exists}
EOF
