# step: ports
kubectl -n ${{ ns }} get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) |
  .spec.template.spec.containers[0].ports =
    [{name: "metrics", containerPort: ${{ metrics }}}, {name: "web", containerPort: ${{ web }}}]' |
  kubectl replace -f -
kubectl -n ${{ ns }} rollout status deployment/${{ app }}

# step: service
kubectl -n ${{ ns }} expose deployment ${{ app }} --name=${{ app }}-svc --session-affinity=ClientIP \
  --dry-run=client -o json | jq '.spec.ports =
    [{name: "monitoring", port: 9090, targetPort: "metrics"}, {name: "http", port: 80, targetPort: "web"}]' |
  kubectl -n ${{ ns }} create -f -

# step: affinity
kubectl -n ${{ ns }} patch service ${{ app }}-svc --type=json --patch '
- {op: replace, path: /spec/sessionAffinityConfig/clientIP/timeoutSeconds, value: ${{ sticky * 60 }}}'
