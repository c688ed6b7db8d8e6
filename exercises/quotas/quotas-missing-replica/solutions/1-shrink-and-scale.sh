# step: cause
kubectl describe quota budget
echo ${{ tight }} > exhausted.txt

# step: fit
# The old pods fill the quota, so they must go before any new one can come.
kubectl scale deployment/${{ app }} --replicas=0
kubectl wait --for=delete pod -l app=${{ app }} --timeout=60s
kubectl set resources deployment/${{ app }} --requests=cpu=15m,memory=16Mi --limits=memory=48Mi
kubectl scale deployment/${{ app }} --replicas=3
kubectl rollout status deployment/${{ app }}
