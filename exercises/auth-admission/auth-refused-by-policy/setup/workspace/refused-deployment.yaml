apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
  labels:
    app: ${{ app }}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: ${{ app }}
  template:
    metadata:
      labels:
        app: ${{ app }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: nginx:1.27
          resources:
            requests:
              memory: 16Mi
            limits:
              memory: 512Mi
