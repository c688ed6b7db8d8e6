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
      initContainers:
        - name: verify
          image: ${{ repository }}:${{ old }}
          imagePullPolicy: Always
          command: [test, -s, /site/index.html]
      containers:
        - name: web
          image: ${{ repository }}:${{ old }}
          imagePullPolicy: Always
        - name: clock
          image: busybox:1.37
          command: [sh, -c, "while true; do date; sleep 600; done"]
          securityContext:
            runAsUser: 65534
