apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ store }}
  namespace: ${{ namespace }}
spec:
  replicas: 2
  selector:
    matchLabels:
      app: ${{ store }}
  template:
    metadata:
      labels:
        app: ${{ store }}
    spec:
      containers:
        - name: redis
          image: redis:7.4
          args: [redis-server, --appendonly, "yes", --protected-mode, "no"]
          ports:
            - containerPort: 6379
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          emptyDir: {}
