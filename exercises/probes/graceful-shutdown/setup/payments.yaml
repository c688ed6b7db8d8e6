apiVersion: apps/v1
kind: Deployment
metadata:
  name: payments
  labels: {app: payments}
spec:
  replicas: 2
  selector:
    matchLabels: {app: payments}
  template:
    metadata:
      labels: {app: payments}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: LATENCY_MS, value: "2000"}
            - {name: SHUTDOWN, value: abrupt}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            initialDelaySeconds: 2
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: payments
spec:
  selector: {app: payments}
  ports:
    - {port: 80, targetPort: 8080}
