apiVersion: v1
kind: Secret
metadata:
  name: ${{ old }}
stringData:
  imap.password: ${{ other }}
  smtp.host: mail.${{ ns }}.test
  smtp.password: ${{ password }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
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
        - name: composer
          image: busybox:1.37
          command: [sleep, "86400"]
        - name: sender
          image: busybox:1.37
          command: [sleep, "86400"]
