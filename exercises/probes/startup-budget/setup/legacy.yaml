apiVersion: apps/v1
kind: Deployment
metadata:
  name: legacy
  labels: {app: legacy}
spec:
  replicas: 1
  selector:
    matchLabels: {app: legacy}
  template:
    metadata:
      labels: {app: legacy}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: START_DELAY, value: "${{ start_seconds }}"}
          ports:
            - {name: http, containerPort: 8080}
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}
            periodSeconds: 2
            failureThreshold: 3
