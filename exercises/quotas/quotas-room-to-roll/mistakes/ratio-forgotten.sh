# fails: fit/running

# step: fit
kubectl set resources deployment/${{ app }} \
  --limits=cpu=${{ cpu_limit }}m,memory=${{ memory_limit }}Mi --requests=cpu=10m,memory=16Mi
