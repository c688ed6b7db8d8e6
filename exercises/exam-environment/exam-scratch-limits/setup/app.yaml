apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels:
      app: ${{ app }}
  template:
    metadata:
      labels:
        app: ${{ app }}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: shipper
          image: busybox:1.37
          command: [sleep, "86400"]
          restartPolicy: Always
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
      containers:
        - name: worker
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 10m}
            limits: {cpu: 500m}
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
      volumes:
        - name: scratch
          emptyDir: {}
