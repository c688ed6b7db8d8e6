apiVersion: apps/v1
kind: Deployment
metadata:
  name: toolbox
spec:
  replicas: 1
  selector:
    matchLabels: {app: toolbox}
  template:
    metadata:
      labels: {app: toolbox}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: shell
          image: busybox:1.36
          command: [sleep, infinity]
