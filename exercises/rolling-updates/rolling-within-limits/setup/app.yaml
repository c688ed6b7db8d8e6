apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  annotations:
    kubernetes.io/change-cause: First release
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxSurge: 100%, maxUnavailable: 100%}
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: ${{ container }}
          image: lab.test/app:v1
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 1
