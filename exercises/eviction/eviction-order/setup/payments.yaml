apiVersion: apps/v1
kind: Deployment
metadata:
  name: payments
spec:
  selector:
    matchLabels: {app: payments}
  template:
    metadata:
      labels: {app: payments}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: MEMORY_MIB, value: "${{ memory }}"}
