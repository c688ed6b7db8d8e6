# One sidecar follows both files, the other reads its file once, and the annotation is on the Deployment.
# fails: split/sales split/audit default/chosen

# step: split
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: logs, mountPath: ${{ folder }}}]
        - name: ${{ sales }}
          image: busybox:1.37
          command: [tail, -n, "+1", -F, /logs/sales.log, /logs/audit.log]
          volumeMounts: [{name: logs, mountPath: /logs}]
        - name: ${{ audit }}
          image: busybox:1.37
          command: [sh, -c, "cat /logs/audit.log; sleep 86400"]
          volumeMounts: [{name: logs, mountPath: /logs}]
      volumes: [{name: logs, emptyDir: {}}]'
kubectl rollout status deployment/${{ app }}

# step: default
kubectl annotate deployment ${{ app }} kubectl.kubernetes.io/default-container=${{ audit }}
