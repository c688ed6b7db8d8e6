apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
spec:
  containers:
  - name: web
    image: nginx:1.27
