apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ claim }}
  namespace: ${{ namespace }}
spec:
  storageClassName: ${{ ns }}-local
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 1Gi
