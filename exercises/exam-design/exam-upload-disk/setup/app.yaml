apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${{ ns }}-spare
spec:
  storageClassName: ${{ ns }}-local
  accessModes: [ReadWriteOnce]
  capacity: {storage: 400Mi}
  hostPath: {path: /var/disks/${{ ns }}-spare, type: DirectoryOrCreate}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, "mkdir -p /srv/uploads && echo ${{ mark }} > /srv/uploads/started && exec sleep 86400"]
