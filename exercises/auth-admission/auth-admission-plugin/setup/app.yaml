apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 2
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      containers:
        - name: web
          image: nginx:1.27
          imagePullPolicy: IfNotPresent
