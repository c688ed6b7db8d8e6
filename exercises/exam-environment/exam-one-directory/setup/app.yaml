apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  production.conf: |
    upstream = feed.${{ ns }}.test
  staging.conf: |
    upstream = staging.${{ ns }}.test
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
      securityContext:
        runAsUser: ${{ uid }}
        runAsGroup: ${{ uid }}
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          env:
            - {name: API_TOKEN, value: ${{ token }}}
            - {name: LOG_LEVEL, value: info}
