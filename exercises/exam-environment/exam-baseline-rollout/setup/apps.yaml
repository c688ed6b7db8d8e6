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
      hostIPC: true
      securityContext:
        runAsUser: 1000
        seccompProfile: {type: Unconfined}
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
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
      initContainers:
        - name: prepare
          image: busybox:1.37
          command: [echo, prepared]
          securityContext:
            capabilities:
              drop: [ALL]
              add: [CHOWN, ${{ forbidden }}, FOWNER]
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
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
          securityContext:
            capabilities:
              add: [NET_BIND_SERVICE]
        - name: cleanup
          image: busybox:1.37
          command: [sleep, "86400"]
          securityContext:
            runAsUser: 0
