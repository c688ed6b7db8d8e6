apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  labels: {app: ${{ app }}}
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
          image: lab.test/app:v1
          env:
            - {name: CPU_MILLICORES, value: "8"}
