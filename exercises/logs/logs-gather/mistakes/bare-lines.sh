# The error lines have no prefix, and the timestamps come from `date`.
# fails: errors/sources init/times

# step: errors
kubectl logs -l team=${{ teams[0] }} --all-containers --tail=-1 | grep ERROR > team-errors.log

# step: init
kubectl logs ${{ pods[2] }} -c ${{ inits[1] }} | sed "s/^/$(date -u +%FT%T.%NZ) /" > last-init.log
