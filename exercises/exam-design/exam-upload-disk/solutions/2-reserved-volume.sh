# step: volume
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "${{ ns }}-main"},
 "spec": {"storageClassName": "${{ ns }}-local", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "${{ capacity }}"},
  "claimRef": {"namespace": "${{ namespace }}", "name": "${{ claim }}"},
  "hostPath": {"path": "/var/disks/${{ ns }}-main/", "type": "DirectoryOrCreate"}}}
EOF

# step: claim
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "${{ claim }}"},
 "spec": {"storageClassName": "${{ ns }}-local", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "${{ size }}"}}}}
EOF

# step: mount
kubectl patch deployment ${{ app }} --type=json --patch '[
  {"op": "add", "path": "/spec/template/spec/volumes", "value": [{"name": "files", "persistentVolumeClaim": {"claimName": "${{ claim }}"}}]},
  {"op": "add", "path": "/spec/template/spec/containers/0/volumeMounts",
   "value": [{"name": "files", "mountPath": "/srv/uploads/", "subPath": "${{ folder }}"}]}]'
kubectl rollout status deployment/${{ app }} --timeout=90s
