apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ${{ app }}
spec:
  serviceName: standalone
  replicas: 1
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
  selector:
    matchLabels: {component: ${{ app }}}
  template:
    metadata:
      labels: {component: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: store
          image: busybox:1.37
          command: [sh, -c, "hostname > /data/name; exec httpd -f -p 8080 -h /data"]
          ports:
            - {name: http, containerPort: 8080}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Mi}
