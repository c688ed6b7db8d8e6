# fails: burstable/runs guaranteed/kept best-effort/kept

# step: burstable
kubectl run ${{ pod }} --image=nginx:1.27 --restart=Never --dry-run=client -o yaml --command -- false |
  kubectl set resources --local -f - -o yaml --requests=cpu=${{ cpu }}m,memory=${{ memory }}Mi \
    --limits=cpu=${{ cpu_limit }}m,memory=${{ memory_limit }}Mi | kubectl create -f -
kubectl wait pod/${{ pod }} --for=jsonpath='{.status.phase}'=Failed --timeout=90s

# step: guaranteed
kubectl patch deployment ${{ steady }} --type=json --patch '
- {op: remove, path: /spec/template/spec/containers/0/resources/requests}
- {op: remove, path: /spec/template/spec/initContainers}'
kubectl rollout status deployment/${{ steady }}

# step: best-effort
kubectl delete deployment ${{ spare }} --cascade=foreground
kubectl create deployment ${{ spare }} --image=busybox:1.37 -- sleep 3600
kubectl rollout status deployment/${{ spare }}
