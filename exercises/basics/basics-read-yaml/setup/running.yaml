apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
  labels: {app: ${{ app }}}
spec:
  terminationGracePeriodSeconds: ${{ seconds }}
  containers:
    - {name: web, image: "nginx:1.27"}
