# step: range
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "${{ range }}"}, "spec": {"limits": [
  {"type": "PersistentVolumeClaim", "max": {"storage": "${{ most * 1024 }}Ki"}},
  {"type": "Container", "default": {"memory": "${{ limit }}Mi"}, "defaultRequest": {"memory": "${{ request }}Mi"}}]}}
EOF

# step: quota
kubectl create quota ${{ quota }} --hard=memory=${{ memory }}Mi,requests.storage=${{ total }}Mi
kubectl wait --for=jsonpath='{.status.used}' quota/${{ quota }}

# step: claim
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "${{ claim }}"},
 "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "${{ total - existing }}Mi"}}}}
EOF

# step: scale
kubectl scale deployment/${{ app }} --replicas=0
kubectl wait --for=delete pods -l app=${{ app }} --timeout=60s
kubectl scale deployment/${{ app }} --replicas=3
kubectl rollout status deployment/${{ app }}
