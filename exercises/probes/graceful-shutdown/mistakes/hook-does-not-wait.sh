# The hook's request is answered at once.
# fails: drain/no-loss

# step: drain
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"terminationGracePeriodSeconds": 15,
  "containers": [{"name": "app", "lifecycle": {"preStop": {"httpGet": {"path": "/healthz", "port": 8080}}}}]}}}}'
