${% for name in apps[:3] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  labels: {app: ${{ name }}}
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
          image: lab.test/app:v1
          env:
            - {name: CPU_MILLICORES, value: "2"}
          resources:
            requests: {cpu: 20m}
${% if loop.index == 1 %}
        - name: ${{ helper }}
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {memory: 4Mi}
${% endif %}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ${{ name }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: ${{ "StatefulSet" if loop.index == 2 else "Deployment" }}
    name: ${{ name ~ "-legacy" if loop.index == 2 else name }}
  minReplicas: 1
  maxReplicas: 2
  metrics:
    - type: Resource
      resource:
        name: cpu
${% if loop.index == 3 %}
        target: {type: AverageValue, averageValue: "${{ target }}"}
${% else %}
        target: {type: Utilization, averageUtilization: ${{ target }}}
${% endif %}
${% endfor %}
