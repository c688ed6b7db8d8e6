# step: read
echo '500 MiB' > threshold.txt
echo Model > container.txt

# step: request
kubectl patch deployment recommender --patch '{"spec": {"template": {"spec": {"containers": [
  {"name": "model", "resources": {"requests": {"memory": "0.3Gi"}, "limits": {"memory": "0.3Gi"}}}]}}}}'
