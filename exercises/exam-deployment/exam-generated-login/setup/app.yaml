apiVersion: v1
kind: Secret
metadata:
  name: ${{ app }}-login
stringData:
  DB_USER: ${{ app }}
  DB_PASSWORD: typed-by-hand
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: busybox:1.37
          command: [httpd, -f, -p, "8080", -h, /tmp]
          envFrom:
            - secretRef: {name: ${{ app }}-login}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: 8080}
