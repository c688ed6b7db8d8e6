apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ waiting }}
spec:
  selector:
    matchLabels: {app: ${{ waiting }}}
  template:
    metadata:
      labels: {app: ${{ waiting }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 10m, memory: ${{ request }}Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ dying }}
spec:
  selector:
    matchLabels: {app: ${{ dying }}}
  template:
    metadata:
      labels: {app: ${{ dying }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
${% for name in parts[:2] | sort %}
        - name: ${{ name }}
${% if name == parts[0] %}
          image: lab.test/app:v1
          env:
            - {name: MEMORY_MIB, value: "${{ takes }}"}
${% else %}
          image: busybox:1.37
          command: [sleep, "86400"]
${% endif %}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: 32Mi}
${% endfor %}
