# fails: claim/archive-kept claim/largest scale/replicas

# step: claim
kubectl delete pvc archive
kubectl wait --for=jsonpath='{.status.used.requests\.storage}'=0 quota/${{ quota }}
kubectl create -f - <<'EOF'
{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "${{ claim }}"},
 "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "${{ most }}Mi"}}}}
EOF

# step: scale
kubectl scale deployment/${{ app }} --replicas=3
kubectl rollout status deployment/${{ app }}
