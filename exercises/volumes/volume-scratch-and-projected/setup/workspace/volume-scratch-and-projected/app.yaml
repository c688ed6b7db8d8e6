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
      labels: {app: ${{ app }}, team: ${{ team }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: writer
          image: busybox:1.37
          command:
            - sh
            - -c
            - ${{ script }}
        - name: web
          image: nginx:1.27
