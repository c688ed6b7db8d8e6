${% macro spooling(indent) %}
${% filter indent(indent, true) %}
containers:
  - name: app
    image: busybox:1.37
    command: [sh, -c, 'trap "exit 1" TERM; head -c $BYTES /dev/zero > /spool/data; sleep infinity & wait']
    env: [{name: BYTES, value: "3000000"}]
    volumeMounts: [{name: spool-${{ volume }}, mountPath: /spool}]
volumes: [{name: spool-${{ volume }}, emptyDir: {sizeLimit: 2Mi}}]
${% endfilter %}
${% endmacro %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: resizer
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 100%}}
  selector:
    matchLabels: {app: resizer}
  template:
    metadata:
      labels: {app: resizer}
    spec:
${{ spooling(6) }}
---
apiVersion: v1
kind: Pod
metadata:
  name: export
spec:
${{ spooling(2) }}
---
apiVersion: v1
kind: Pod
metadata:
  name: backup
spec:
  restartPolicy: Never
  containers: [{name: backup, image: "busybox:1.37", command: [echo, backup complete]}]
${% for name in ("payouts", "refunds") %}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: ${{ name }}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.37", command: [sh, -c, "echo ${{ name }} do not balance; exit 1"]}]
${% endfor %}
