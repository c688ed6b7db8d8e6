# step: access
# With kubectl edit, change the path after access_log.
kubectl get configmap ${{ site }}-conf -n ${{ namespace }} -o yaml |
  sed 's|/var/log/nginx/${{ site }}.log|/dev/stdout|' | kubectl replace -f -
kubectl rollout restart deployment/${{ site }} -n ${{ namespace }}
kubectl rollout status deployment/${{ site }} -n ${{ namespace }}

# step: level
kubectl set env deployment/${{ worker }} -n ${{ namespace }} LOG_LEVEL-
kubectl rollout status deployment/${{ worker }} -n ${{ namespace }}
