# Each container gets a volume of its own.
# fails: share/volume expose/metrics

# step: share
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {
  "containers": [{"name": "app", "volumeMounts": [{"name": "one", "mountPath": "/var/stats"}]},
    {"name": "${{ adapter }}", "volumeMounts": [{"name": "two", "mountPath": "/input", "readOnly": true}]}],
  "volumes": [{"name": "one", "emptyDir": {}}, {"name": "two", "emptyDir": {}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s
