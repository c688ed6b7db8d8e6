${% for app, env in [(apps[0], "prod"), (apps[1], "test"), (apps[1], "prod"), (apps[0], "test"), (apps[1], "test")] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[loop.index0] }}
  labels: {app: ${{ app }}, env: ${{ env }}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - {name: web, image: "nginx:1.27"}
${% endfor %}
