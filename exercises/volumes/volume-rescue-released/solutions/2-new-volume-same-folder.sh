# step: rescue
kubectl delete pvc ${{ app }}-data --wait=false
kubectl delete pod -l app=${{ app }}
kubectl delete pvc ${{ app }}-data --ignore-not-found
kubectl delete pv ${{ lost }}
kubectl create -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: ${{ ns }}-recovered}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  hostPath: {path: /var/disks/${{ lost }}}
  claimRef: {namespace: ${{ ns }}, name: ${{ app }}-data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ${{ app }}-data}
spec:
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 500Mi}}
EOF
kubectl wait pvc/${{ app }}-data --for=jsonpath='{.status.phase}'=Bound --timeout=60s
kubectl rollout status deployment/${{ app }}

# step: protect
kubectl get pv "$(kubectl get pvc ${{ other }} -o jsonpath='{.spec.volumeName}')" -o yaml |
  sed 's/ReclaimPolicy: Delete/ReclaimPolicy: Retain/' | kubectl replace -f -
