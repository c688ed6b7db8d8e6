${% for name, tag in [(pods[0], minor), (pods[1], 27), (pods[2], 72)] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - {name: web, image: "nginx:1.${{ tag }}"}
${% endfor %}
