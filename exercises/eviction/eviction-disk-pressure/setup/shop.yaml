${% for app in apps | sort %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: ${{ 0 if app == apps[0] else 1 }}
  # The old pod must go first, or it would fill the disk again. Recreate can stall for minutes behind evicted pods.
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 100%}}
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, ${{ script | tojson }}]
          env:
            - {name: LOG_LEVEL, value: ${{ "trace" if app == apps[0] else "info" }}}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          hostPath: {path: /var/lib/shop/${{ directories[apps.index(app)] }}, type: DirectoryOrCreate}
${% endfor %}
