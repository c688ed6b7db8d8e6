apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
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
        - name: server
          image: busybox:1.37
          command: [httpd, -f, -p, "8080", -h, /tmp]
          envFrom:
            - secretRef:
                name: ${{ app }}-login
