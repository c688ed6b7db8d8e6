# The program is changed to suit the mount, and its pod is never replaced.
# fails: mount/same-app mount/survived

# step: mount
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes: [{name: disk, persistentVolumeClaim: {claimName: ${{ claim }}}}]
      containers:
        - name: app
          command: [sh, -c, "hostname >> /state/starts; exec sleep 86400"]
          volumeMounts: [{name: disk, mountPath: /state}]'
kubectl rollout status deployment/${{ app }}
