${% for name, node in [(pods[0], "worker-2"), (pods[1], "worker-1"), (pods[2], "worker-1")] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
spec:
  nodeSelector: {kubernetes.io/hostname: ${{ node }}}
  terminationGracePeriodSeconds: 1
  containers:
    - {name: web, image: "nginx:1.27"}
${% endfor %}
