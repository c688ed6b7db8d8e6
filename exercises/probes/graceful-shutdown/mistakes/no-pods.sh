# fails: drain/available

# step: drain
kubectl patch deployment payments --patch '{"spec": {"replicas": 0, "template": {"spec": {"terminationGracePeriodSeconds": 15,
  "containers": [{"name": "app", "lifecycle": {"preStop": {"sleep": {"seconds": 6}}}}]}}}}'
