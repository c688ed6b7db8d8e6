apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ large }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ large }}}
  template:
    metadata:
      labels: {app: ${{ large }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.37
          command: [sh, -c, 'dd if=/dev/zero bs=$((PAGES * 4))k count=1 | sleep 86400']
          env:
            - {name: PAGES, value: "6656"}
          resources:
            requests: {memory: 44Mi}
            limits: {memory: 64Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ middle }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ middle }}}
  template:
    metadata:
      labels: {app: ${{ middle }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.37
          command: [sh, -c, 'dd if=/dev/zero bs=$((PAGES * 4))k count=1 | sleep 86400']
          env:
            - {name: PAGES, value: "3584"}
          resources:
            requests: {memory: 8Mi}
            limits: {memory: 48Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ small }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ small }}}
  template:
    metadata:
      labels: {app: ${{ small }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.37
          command: [sh, -c, 'dd if=/dev/zero bs=$((PAGES * 4))k count=1 | sleep 86400']
          env:
            - {name: PAGES, value: "256"}
          resources:
            requests: {memory: 12Mi}
            limits: {memory: 32Mi}
