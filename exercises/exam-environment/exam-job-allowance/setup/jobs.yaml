${% for name in old | sort %}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: ${{ name }}
spec:
  backoffLimit: 0
  suspend: ${{ "true" if name == old[3] else "false" }}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: export
          image: busybox:1.37
          command: [sh, -c, "exit ${{ 1 if name == old[2] else 0 }}"]
${% endfor %}
