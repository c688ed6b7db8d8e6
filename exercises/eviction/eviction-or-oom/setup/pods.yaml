${% for name in pods | sort %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: app
      image: lab.test/app:v1
      env:
        - {name: SHUTDOWN, value: ignore}
${% if name == pods[0] %}
        - {name: MEMORY_MIB, value: "180"}
${% elif name == pods[1] %}
        - {name: DISK_MIB, value: "24"}
${% else %}
        - {name: HANG_AFTER, value: "4"}
${% endif %}
      resources:
        limits: {memory: 60Mi}
      livenessProbe:
        httpGet: {path: /healthz, port: 8080}
        periodSeconds: ${{ 2 if name == pods[2] else 30 }}
      volumeMounts:
        - {name: tmp, mountPath: /tmp}
  volumes:
    - {name: tmp, emptyDir: {sizeLimit: 16Mi}}
${% endfor %}
