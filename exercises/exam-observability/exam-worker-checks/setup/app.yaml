apiVersion: v1
kind: ConfigMap
metadata:
  name: worker-checks
data:
  alive.sh: |
    # The worker updates this file every 20 seconds.
    test -n "$(find /tmp/heartbeat -mmin -2)"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: worker
          image: busybox:1.37
          command: [sh, -c, "touch /tmp/${{ flag }}; while true; do touch /tmp/heartbeat; sleep 20; done"]
          volumeMounts:
            - {name: checks, mountPath: /checks}
        - name: status
          image: busybox:1.37
          command: [sh, -c, "echo ok > /tmp/ok; exec httpd -f -p ${{ port }} -h /tmp"]
      volumes:
        - name: checks
          configMap: {name: worker-checks}
