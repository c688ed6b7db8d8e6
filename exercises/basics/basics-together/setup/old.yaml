apiVersion: v1
kind: Namespace
metadata:
  name: ${{ old }}
${% for name, label in [(app ~ "-v1", app), ("calendar", "calendar")] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  namespace: ${{ old }}
  labels: {app: ${{ label }}}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ label }}}
  template:
    metadata:
      labels: {app: ${{ label }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - {name: server, image: "nginx:1.27"}
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - {name: client, image: "nginx:1.27", command: [sleep, infinity]}
