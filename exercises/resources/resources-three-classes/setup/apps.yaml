${% for name in [steady, spare] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
${% if name == steady %}
          resources:
            requests: {cpu: 10m, memory: 16Mi}
            limits: {cpu: ${{ steady_cpu }}m, memory: ${{ steady_memory }}Mi}
      initContainers:
        - name: prepare
          image: busybox:1.37
          command: [echo, prepared]
${% else %}
          resources:
            limits: {memory: 32Mi}
${% endif %}
${% endfor %}
