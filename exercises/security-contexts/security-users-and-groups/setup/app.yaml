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
        - name: writer
          image: busybox:1.37
          command: [sh, -c, "while true; do date >> /spool/entries; sleep 30; done"]
          volumeMounts:
            - {name: spool, mountPath: /spool}
        - name: shipper
          image: busybox:1.37
          command: [sh, -c, "until [ -e /spool/entries ]; do sleep 1; done; exec tail -f /spool/entries"]
          volumeMounts:
            - {name: spool, mountPath: /spool}
      volumes:
        - name: spool
          emptyDir: {}
