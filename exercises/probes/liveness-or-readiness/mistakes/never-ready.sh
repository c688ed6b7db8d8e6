# Readiness probes that can never pass do keep traffic away.
# fails: recover/storefront recover/pricing

# step: recover
kubectl patch deployment storefront --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"httpGet": {"path": "/ready"}}}]}}}}'
kubectl patch deployment pricing --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"grpc": {"service": "ready"}}}]}}}}'
kubectl scale deployment inventory-db --replicas=1
