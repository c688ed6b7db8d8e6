apiVersion: apps/v1
kind: Deployment
metadata:
  name: recommender
spec:
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 100%}}
  selector:
    matchLabels: {app: recommender}
  template:
    metadata:
      labels: {app: recommender}
    spec:
      containers:
        - name: api
          image: lab.test/app:v1
          env:
            - {name: SHUTDOWN, value: abrupt}
          resources:
            requests: {memory: 32Mi}
        - name: model
          image: lab.test/app:v1
          env:
            - {name: PORT, value: "9000"}
            - {name: MEMORY_MIB, value: "200"}
            - {name: SHUTDOWN, value: abrupt}
          resources:
            requests: {memory: 32Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          resources:
            requests: {memory: 48Mi}
