# fails: range/defaults range/claims quota/totals scale/template-kept scale/replicas

# step: range
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "${{ range }}"}, "spec": {"limits": [
  {"type": "Container", "default": {"memory": "${{ limit }}Mi"}}]}}
EOF

# step: quota
kubectl create quota ${{ quota }} --hard=limits.memory=${{ memory }}Mi,requests.storage=${{ total }}Mi
kubectl wait --for=jsonpath='{.status.used}' quota/${{ quota }}

# step: scale
kubectl set resources deployment/${{ app }} -c metrics --requests=memory=${{ request }}Mi --limits=memory=${{ limit }}Mi
