apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ app }}-old
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 100Mi}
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
          command: [httpd, -f, -p, "8080", -h, /data]
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: ${{ app }}-old}
