${% for name in names[:3] | sort %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, infinity]
${% endfor %}
