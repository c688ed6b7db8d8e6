# step: burstable
kubectl run ${{ pod }} --image=nginx:1.27 --dry-run=client -o yaml |
  kubectl set resources --local -f - -o yaml --requests=cpu=${{ cpu / 1000 }},memory=${{ memory * 1024 }}Ki \
    --limits=cpu=${{ cpu_limit / 1000 }},memory=${{ memory_limit }}Mi | kubectl create -f -

# step: guaranteed
kubectl patch deployment ${{ steady }} --type=json --patch '
- {op: remove, path: /spec/template/spec/containers/0/resources/requests}
- {op: add, path: /spec/template/spec/initContainers/0/resources, value: {limits: {cpu: 100m, memory: 32Mi}}}'
kubectl rollout status deployment/${{ steady }}

# step: best-effort
kubectl set resources deployment/${{ spare }} --limits=memory=0
kubectl rollout status deployment/${{ spare }}
