# The claim names no volume, and gets the smaller one. The whole volume is mounted.
# fails: claim/bound mount/mounted

# step: claim
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "${{ claim }}"},
 "spec": {"storageClassName": "${{ ns }}-local", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "${{ size }}"}}}}
EOF

# step: mount
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {
  "containers": [{"name": "app", "volumeMounts": [{"name": "disk", "mountPath": "/srv/uploads"}]}],
  "volumes": [{"name": "disk", "persistentVolumeClaim": {"claimName": "${{ claim }}"}}]}}}}'
