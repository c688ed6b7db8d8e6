# step: claim
kubectl create -f - <<EOF
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "${{ claim }}"},
 "spec": {"storageClassName": "standard", "accessModes": ["ReadWriteOnce"],
          "resources": {"requests": {"storage": "$(( ${{ size[:-2] }} * 1024 ))Ki"}}}}
EOF

# step: mount
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes: [{name: disk, persistentVolumeClaim: {claimName: ${{ claim }}}}]
      containers: [{name: app, volumeMounts: [{name: disk, mountPath: ${{ folder }}/}]}]'
kubectl rollout status deployment/${{ app }}
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
