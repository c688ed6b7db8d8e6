apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  replicas: 2
  revisionHistoryLimit: ${{ history }}
  rollbackTo:
    revision: 0
  template:
    metadata:
      labels:
        app: ${{ app }}
        tier: backend
    spec:
      serviceAccount: ${{ account }}
      nodeSelector:
        beta.kubernetes.io/os: linux
      terminationGracePeriodSeconds: 1
      containers:
        - name: sender
          image: busybox:1.37
          command: [sleep, "86400"]
