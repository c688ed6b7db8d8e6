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
      containers:
        - name: nginx
          image: nginx:1.27
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector:
    app: ${{ app }}
  ports:
    - {port: 80, targetPort: 80}
