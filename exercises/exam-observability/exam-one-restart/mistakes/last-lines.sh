# Only the end of the log is saved, and the other Pod is deleted.
# fails: log/rest log/saved

# step: log
kubectl -n ${{ ns }} logs ${{ pods[0] }} -c ${{ parts[1] }} --previous | tail > one-restart/failed.log
kubectl -n ${{ ns }} delete pod ${{ pods[1] }}
