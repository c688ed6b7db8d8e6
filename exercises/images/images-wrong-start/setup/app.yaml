apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
      containers:
        - name: app
          image: ${{ repository }}:1.0
          imagePullPolicy: Always
          command: [${{ greeting }}]
          readinessProbe:
            tcpSocket: {port: 8080}
            periodSeconds: 2
