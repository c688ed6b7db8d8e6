apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          env:
            - name: DB_URL
              value: postgres://app:${{ password }}@db/main
            - name: DB_USER
              value: app
            - name: DB_PASSWORD
              value: ${{ password }}
