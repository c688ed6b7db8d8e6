${% for name, count in [(apps[1], 2), (apps[2], 1)] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  labels: {app: ${{ name }}}
spec:
  replicas: ${{ count }}
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - {name: server, image: "nginx:1.27"}
${% endfor %}
