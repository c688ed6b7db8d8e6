apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ account }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ apps[0] }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ apps[0] }}}
  template:
    metadata:
      labels: {app: ${{ apps[0] }}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: ${{ old }}
      containers:
        - name: main
          image: busybox:1.37
          command: [sleep, "86400"]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ apps[1] }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ apps[1] }}}
  template:
    metadata:
      labels: {app: ${{ apps[1] }}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: ${{ account }}
      securityContext: {runAsNonRoot: true}
      containers:
        - name: main
          image: busybox:1.37
          command: [sleep, "86400"]
