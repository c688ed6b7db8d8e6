# step: rescue
# The CLAIM column of `kubectl get pv` shows that ${{ lost }} was this namespace's.
kubectl scale deployment ${{ app }} --replicas=0
kubectl delete pvc ${{ app }}-data
kubectl patch pv ${{ lost }} --patch '{"spec": {"claimRef": null}}'
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ app }}-data
spec:
  volumeName: ${{ lost }}
  storageClassName: ${{ ns }}-kept
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: ${{ capacity }}
EOF
kubectl scale deployment ${{ app }} --replicas=1
kubectl rollout status deployment/${{ app }}

# step: protect
volume=$(kubectl get pvc ${{ other }} -o jsonpath='{.spec.volumeName}')
kubectl patch pv "$volume" --patch '{"spec": {"persistentVolumeReclaimPolicy": "Retain"}}'
