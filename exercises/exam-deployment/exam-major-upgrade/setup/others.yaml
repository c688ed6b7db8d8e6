apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ release }}-page
data:
  GREETING: Test
  LANGUAGE: en
---
apiVersion: v1
kind: Secret
metadata:
  name: ${{ legacy }}-${{ logins[1] }}
stringData:
  password: for-the-backup
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ legacy }}-${{ claims[1] }}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 8Mi}
