apiVersion: v1
kind: Pod
metadata:
  name: ${{ apps[0] }}
spec:
  containers:
  - name: web
    image: nginx:1.27
