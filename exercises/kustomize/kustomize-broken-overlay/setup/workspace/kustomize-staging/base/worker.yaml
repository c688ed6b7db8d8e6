apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ worker }}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: ${{ worker }}
  template:
    metadata:
      labels:
        app: ${{ worker }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: worker
          image: busybox:1.37
          command: [sleep]
          args: ["86400"]
