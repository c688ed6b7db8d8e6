apiVersion: apps/v1
kind: Deployment
metadata:
  name: sessions
spec:
  replicas: 2
  selector:
    matchLabels: {app: sessions}
  template:
    metadata:
      labels: {app: sessions}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: SHUTDOWN, value: abrupt}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sessions
spec:
  minAvailable: 2
  selector:
    matchLabels: {app: sessions}
