# The targets are numbers, the timeout is given in minutes, and the Deployment gets a variable.
# fails: ports/rest ports/named service/shape affinity/sticky

# step: ports
kubectl -n ${{ ns }} set env deployment/${{ app }} METRICS_PORT=${{ metrics }}
kubectl -n ${{ ns }} rollout status deployment/${{ app }}

# step: service
kubectl -n ${{ ns }} create service clusterip ${{ app }}-svc --tcp=80:${{ web }},9090:${{ metrics }}
kubectl -n ${{ ns }} set selector service ${{ app }}-svc app=${{ app }}

# step: affinity
kubectl -n ${{ ns }} patch service ${{ app }}-svc --patch '
spec: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: ${{ sticky }}}}}'
