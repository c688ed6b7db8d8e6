# step: service
kubectl create service clusterip ${{ service }} --clusterip=None --tcp=8080:http
kubectl set selector service ${{ service }} component=${{ app }}

# step: retention
kubectl patch statefulset ${{ app }} --type=json --patch '[{"op": "remove", "path": "/spec/persistentVolumeClaimRetentionPolicy"}]'

# step: names
saved=$(kubectl get statefulset ${{ app }} -o json | jq '.spec.serviceName = "${{ service }}" | .metadata |= {name} | del(.status)')
kubectl delete statefulset ${{ app }} --cascade=orphan
kubectl delete pod ${{ app }}-0
kubectl create -f - <<<"$saved"
kubectl scale statefulset ${{ app }} --replicas=2
kubectl rollout status statefulset/${{ app }} --timeout=90s
