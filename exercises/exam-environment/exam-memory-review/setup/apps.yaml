apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ apps[0] }}
spec:
  selector:
    matchLabels:
      app: ${{ apps[0] }}
  template:
    metadata:
      labels:
        app: ${{ apps[0] }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 5m, memory: 12Mi}
            limits: {memory: 40Mi}
        - name: cache
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 5m}
            limits: {memory: 22Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ apps[1] }}
spec:
  selector:
    matchLabels:
      app: ${{ apps[1] }}
  template:
    metadata:
      labels:
        app: ${{ apps[1] }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 5m, memory: 16Mi}
            limits: {memory: 128Mi}
        - name: cache
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 5m, memory: ${{ helper }}Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ apps[2] }}
spec:
  selector:
    matchLabels:
      app: ${{ apps[2] }}
  template:
    metadata:
      labels:
        app: ${{ apps[2] }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 10m, memory: ${{ single }}Mi}
            limits: {cpu: 500m}
