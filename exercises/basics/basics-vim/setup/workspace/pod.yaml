apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
  labels:
    app: ${{ app }}
    draft: remove-this-line
spec:
  containers:
  - name: web
    image: nginx:1.27
