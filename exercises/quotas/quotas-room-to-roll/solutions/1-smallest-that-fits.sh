# step: fit
# Each request is its limit divided by the LimitRange's ratio.
kubectl set resources deployment/${{ app }} \
  --limits=cpu=${{ cpu_limit }}m,memory=${{ memory_limit }}Mi --requests=cpu=${{ cpu }}m,memory=${{ memory }}Mi
kubectl rollout status deployment/${{ app }}

# step: room
# Three pods of that size fit, so there is nothing more to change.
kubectl describe quota budget

# step: scope
kubectl create quota ${{ scoped }} --hard=pods=${{ timed }} --scopes=Terminating
