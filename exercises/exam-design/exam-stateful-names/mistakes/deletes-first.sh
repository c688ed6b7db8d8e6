# The old StatefulSet is deleted while it owns its claim. The Service keeps the selector that kubectl made up.
# fails: service/headless retention/policy names/dns names/data

# step: service
kubectl create service clusterip ${{ service }} --clusterip=None --tcp=8080:8080

# step: retention
true

# step: names
saved=$(kubectl get statefulset ${{ app }} -o json | jq '.metadata |= {name} | del(.status) | .spec.replicas = 2
  | .spec.serviceName = "${{ service }}" | .spec.persistentVolumeClaimRetentionPolicy.whenDeleted = "Retain"')
kubectl delete statefulset ${{ app }}
kubectl wait --for=delete pvc/data-${{ app }}-0 --timeout=60s
kubectl create -f - <<<"$saved"
kubectl rollout status statefulset/${{ app }} --timeout=90s
