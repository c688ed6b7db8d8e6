# Readiness probes that can never pass do keep traffic away.
# fails: http/no-traffic grpc/no-traffic recover/storefront recover/pricing

# step: recover
kubectl patch deployment storefront --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"httpGet": {"path": "/ready"}}}]}}}}'
kubectl patch deployment pricing --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"grpc": {"service": "ready"}}}]}}}}'
kubectl scale deployment inventory-db --replicas=1
