# fails: protect/stays-up

# step: protect
kubectl create priorityclass shop-critical --value=${{ priority }}
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {
  "priorityClassName": "shop-critical", "containers": [{"name": "app", "resources": {"limits": {"cpu": "250m", "memory": "${{ memory }}Mi"}}}]}}}}'
