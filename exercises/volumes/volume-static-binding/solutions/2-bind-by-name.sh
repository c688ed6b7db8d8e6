# step: bind
kubectl delete pvc ${{ claim }}
yq '.spec.volumeName = "${{ ns }}-disk-1" | .spec.storageClassName = "${{ ns }}-manual"
  | .spec.accessModes = ["ReadWriteOnce"] | .spec.resources.requests.storage = "10Mi"' volume-static-binding/claim.yaml |
  kubectl create -f -
kubectl rollout status deployment/reader

# step: offer
# A volume that is reserved for a claim need not match its selector.
kubectl create -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: ${{ ns }}-disk-2}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteOnce, ReadWriteMany]
  capacity: {storage: 2Gi}
  claimRef: {namespace: ${{ namespace }}, name: ${{ other }}}
  hostPath: {path: /var/disks/${{ ns }}-2/, type: DirectoryOrCreate}
EOF
kubectl wait pvc/${{ other }} --for=jsonpath='{.status.phase}'=Bound --timeout=60s
