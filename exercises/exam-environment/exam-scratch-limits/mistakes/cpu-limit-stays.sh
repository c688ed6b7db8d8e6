# The old CPU limit stays, and the disk gets a request in place of a limit.
# fails: worker/no-cpu-limit disk/container disk/volume

# step: worker
kubectl set resources deployment/${{ app }} -c worker --requests=cpu=${{ cpu }}m,memory=${{ memory }}Mi --limits=memory=${{ limit }}Mi

# step: disk
kubectl set resources deployment/${{ app }} -c worker --requests=ephemeral-storage=${{ disk }}Mi
kubectl rollout status deployment/${{ app }}
