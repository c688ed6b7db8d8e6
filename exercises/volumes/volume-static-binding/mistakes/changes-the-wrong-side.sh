# fails: bind/volume-kept bind/reads offer/claim-kept

# step: bind
kubectl scale deployment reader --replicas=0
kubectl delete pvc ${{ claim }}
kubectl patch pv ${{ ns }}-disk-1 --patch '{"spec": {"storageClassName": "${{ ns }}-local",
  "accessModes": ["ReadWriteMany"], "capacity": {"storage": "1Gi"}}}'
kubectl create -f volume-static-binding/claim.yaml

# step: offer
kubectl delete pvc ${{ other }}
kubectl create -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: ${{ ns }}-disk-2}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteMany]
  capacity: {storage: ${{ wanted }}}
  hostPath: {path: /var/disks/${{ ns }}-2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ${{ other }}}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: ${{ wanted }}}}
EOF
kubectl wait pvc/${{ other }} pvc/${{ claim }} --for=jsonpath='{.status.phase}'=Bound --timeout=60s
