apiVersion: v1
kind: Pod
metadata:
  name: ${{ apps[2] }}
spec:
  containers:
  - name: web
  image: nginx:1.28
