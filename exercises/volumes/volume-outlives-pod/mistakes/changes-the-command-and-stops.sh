# The command is changed, and the Pod is never replaced.
# fails: mount/same-app mount/survived

# step: mount
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes: [{name: disk, persistentVolumeClaim: {claimName: ${{ claim }}}}]
      containers:
        - name: app
          command: [sh, -c, "hostname > ${{ folder }}/starts; exec sleep 86400"]
          volumeMounts: [{name: disk, mountPath: ${{ folder }}}]'
kubectl rollout status deployment/${{ app }}
