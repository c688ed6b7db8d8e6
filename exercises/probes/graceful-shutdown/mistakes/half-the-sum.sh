# fails: drain/no-loss

# step: drain
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"terminationGracePeriodSeconds": 15,
  "containers": [{"name": "app", "lifecycle": {"preStop": {"sleep": {"seconds": 2}}}}]}}}}'
