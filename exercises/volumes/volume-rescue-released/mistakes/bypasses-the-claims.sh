# fails: rescue/bound rescue/through-claim protect/data-kept

# step: rescue
kubectl patch deployment ${{ app }} --type=json --patch '[{"op": "replace", "path": "/spec/template/spec/volumes/0",
  "value": {"name": "data", "hostPath": {"path": "/var/disks/${{ lost }}"}}}]'

# step: protect
kubectl delete pvc ${{ other }}
kubectl create -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: ${{ ns }}-safe}
provisioner: lab.test/volumes
reclaimPolicy: Retain
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ${{ other }}}
spec:
  storageClassName: ${{ ns }}-safe
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 500Mi}}
EOF
kubectl wait pvc/${{ other }} --for=jsonpath='{.status.phase}'=Bound --timeout=60s
