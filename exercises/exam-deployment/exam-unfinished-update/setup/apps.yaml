${% for version in versions[:2] | sort %}
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings-${{ version }}
immutable: true
data:
  BATCH_SIZE: "50"
  QUEUE: ${{ queues[versions.index(version)] }}
  RETRIES: "${{ 3 if version == versions[0] else 5 }}"
---
${% endfor %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: prepare
          image: busybox:1.36
          command: [echo, prepared]
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, infinity]
          envFrom:
            - configMapRef: {name: settings-${{ versions[0] }}}
---
apiVersion: v1
kind: Secret
metadata:
  name: ${{ worker }}-login
stringData:
  password: first-password
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ worker }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ worker }}}
  template:
    metadata:
      labels: {app: ${{ worker }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.37
          command: [sleep, infinity]
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: ${{ worker }}-login, key: password}
