# Created without the annotation that applying adds, which would repeat the spec as one long line.
kubectl create -f - <<'END'
apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
  labels: {app: ${{ app }}}
spec:
  terminationGracePeriodSeconds: ${{ seconds }}
  containers:
    - {name: web, image: "nginx:1.27"}
END
