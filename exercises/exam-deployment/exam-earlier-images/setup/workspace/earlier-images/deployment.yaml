apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
  annotations:
    kubernetes.io/change-cause: Release ${{ first + good + 2 }}
spec:
  replicas: 2
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: ${{ app }}
  template:
    metadata:
      labels:
        app: ${{ app }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.29
          envFrom:
            - secretRef:
                name: ${{ app }}-token-2
          resources:
            requests:
              memory: 16Mi
            limits:
              memory: 256Mi
      initContainers:
        - name: prepare
          image: busybox:1.37
          command: [echo, prepared]
