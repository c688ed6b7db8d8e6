apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails
spec:
  selector:
    matchLabels: {app: thumbnails}
  template:
    metadata:
      labels: {app: thumbnails}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: DISK_MIB, value: "${{ thumbnails_mib }}"}
            - {name: DISK_PATH, value: /${{ volumes[0] }}/data}
            - {name: SHUTDOWN, value: abrupt}
          volumeMounts:
            - {name: cache, mountPath: /cache}
            - {name: scratch, mountPath: /scratch}
      volumes:
        - {name: cache, emptyDir: {sizeLimit: 20Mi}}
        - {name: scratch, emptyDir: {sizeLimit: 20Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices
spec:
  selector:
    matchLabels: {app: invoices}
  template:
    metadata:
      labels: {app: invoices}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: DISK_MIB, value: "${{ invoices_mib }}"}
            - {name: SHUTDOWN, value: abrupt}
          resources:
            requests: {ephemeral-storage: 10Mi}
            limits: {ephemeral-storage: 30Mi}
