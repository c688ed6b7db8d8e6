# step: bind
cat > volume-static-binding/claim.yaml <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ claim }}
  namespace: ${{ namespace }}
spec:
  storageClassName: ${{ ns }}-manual
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: ${{ capacity }}
EOF
kubectl replace --force -f volume-static-binding/claim.yaml
kubectl rollout status deployment/reader

# step: offer
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${{ ns }}-disk-2
  labels:
    tier: ${{ tier }}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteMany]
  capacity:
    storage: ${{ wanted }}
  hostPath:
    path: /var/disks/${{ ns }}-2
EOF
kubectl wait pvc/${{ other }} --for=jsonpath='{.status.phase}'=Bound --timeout=60s
