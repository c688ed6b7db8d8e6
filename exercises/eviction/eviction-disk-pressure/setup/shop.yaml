${% for app in apps | sort %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: ${{ 0 if app == apps[0] else 1 }}
  # A rolling update would keep the old pod until the new one was Ready, and the old one would fill the disk again.
  strategy: {type: Recreate}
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
