apiVersion: apps/v1
kind: Deployment
metadata:
  name: archive
spec:
  selector:
    matchLabels:
      app: archive
  template:
    metadata:
      labels:
        app: archive
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          startupProbe:
            httpGet:
              path: /healthz
              port: 8080
            initialDelaySeconds: 0 # D
            periodSeconds: 10 # P
            failureThreshold: 3 # F
