# The volume has no storage class, so the claim stays Pending and the Pod is not scheduled.
# fails: volume/volume claim/bound mount/written

# step: volume
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "${{ ns }}-main"},
 "spec": {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "${{ capacity }}"},
  "hostPath": {"path": "/var/disks/${{ ns }}-main", "type": "DirectoryOrCreate"}}}
EOF

# step: mount
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {
  "containers": [{"name": "app", "volumeMounts": [{"name": "disk", "mountPath": "/srv/uploads", "subPath": "${{ folder }}"}]}],
  "volumes": [{"name": "disk", "persistentVolumeClaim": {"claimName": "${{ claim }}"}}]}}}}'
