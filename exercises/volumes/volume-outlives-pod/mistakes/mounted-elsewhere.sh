# fails: mount/written

# step: mount
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes: [{name: disk, persistentVolumeClaim: {claimName: ${{ claim }}}}]
      containers: [{name: app, volumeMounts: [{name: disk, mountPath: /state}]}]'
kubectl rollout status deployment/${{ app }}
