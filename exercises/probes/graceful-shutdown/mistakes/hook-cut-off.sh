# The grace period is still 1 second.
# fails: drain/no-loss

# step: drain
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "lifecycle": {"preStop": {"exec": {"command": ["sleep", "10"]}}}}]}}}}'
