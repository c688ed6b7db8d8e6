# fails: room/one-more scope/quota

# step: fit
kubectl set resources deployment/${{ app }} --limits=cpu=${{ cpu_limit }}m,memory=${{ memory_limit }}Mi \
  --requests=cpu=${{ total_cpu // 2 }}m,memory=${{ total_memory // 2 }}Mi
kubectl rollout status deployment/${{ app }}

# step: scope
kubectl create quota ${{ scoped }} --hard=pods=${{ timed }}
