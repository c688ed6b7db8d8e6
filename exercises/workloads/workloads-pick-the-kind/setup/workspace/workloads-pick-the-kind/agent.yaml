apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ agent }}
  namespace: ${{ namespace }}
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
  selector:
    matchLabels:
      app: ${{ agent }}
  template:
    metadata:
      labels:
        app: ${{ agent }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: agent
          image: busybox:1.37
          command:
            - sh
            - -c
            - while true; do echo "$NODE is in fleet ${{ fleet }}"; sleep 60; done
          env:
            - name: NODE
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
