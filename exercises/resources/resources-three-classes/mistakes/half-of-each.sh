# The pod has limits only, the init container is forgotten, and a limit stays.
# fails: burstable/amounts guaranteed/class best-effort/class

# step: burstable
kubectl run ${{ pod }} --image=nginx:1.27 --dry-run=client -o yaml |
  kubectl set resources --local -f - -o yaml \
    --limits=cpu=${{ cpu_limit }}m,memory=${{ memory_limit }}Mi | kubectl create -f -

# step: guaranteed
kubectl set resources deployment/${{ steady }} -c app --requests=cpu=${{ steady_cpu }}m,memory=${{ steady_memory }}Mi
kubectl rollout status deployment/${{ steady }}

# step: best-effort
kubectl set resources deployment/${{ spare }} --requests=cpu=0,memory=0
