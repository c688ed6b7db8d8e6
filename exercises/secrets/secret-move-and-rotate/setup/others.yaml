apiVersion: apps/v1
kind: Deployment
metadata:
  name: sync
spec:
  selector:
    matchLabels: {app: sync}
  template:
    metadata:
      labels: {app: sync}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          env:
            - name: API_TOKEN
              valueFrom:
                secretKeyRef: {name: ${{ names[0] }}, key: token}
            - name: LOOKUP_KEY
              valueFrom:
                secretKeyRef: {name: ${{ names[3] }}, key: api-key}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: alerts
spec:
  selector:
    matchLabels: {app: alerts}
  template:
    metadata:
      labels: {app: alerts}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          volumeMounts:
            - {name: credentials, mountPath: /etc/api-key, subPath: api-key}
      volumes:
        - name: credentials
          secret: {secretName: ${{ names[1] }}}
