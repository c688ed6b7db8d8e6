apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[0] }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: web
      image: nginx:${{ tag }}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[1] }}
spec:
  terminationGracePeriodSeconds: 1
  nodeSelector:
    kubernetes.io/os: ${{ os }}
  containers:
    - name: worker
      image: busybox:1.37
      command: [sleep, "86400"]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ pods[2] }}-page
data:
  index.html: |
    ${{ pods[2] }}, edition ${{ page }}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[2] }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: web
      image: busybox:1.37
      command: ["httpd -f -p ${{ port }} -h /www"]
      volumeMounts:
        - {name: page, mountPath: /www}
  volumes:
    - name: page
      configMap: {name: ${{ pods[2] }}-page}
