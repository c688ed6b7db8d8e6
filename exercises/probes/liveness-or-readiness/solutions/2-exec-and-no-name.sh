# step: http
kubectl patch deployment storefront --type=json --patch '[
  {"op": "move", "from": "/spec/template/spec/containers/0/livenessProbe", "path": "/spec/template/spec/containers/0/readinessProbe"},
  {"op": "add", "path": "/spec/template/spec/containers/0/livenessProbe",
   "value": {"exec": {"command": ["wget", "-qO-", "localhost:8080/healthz"]}, "timeoutSeconds": 5}}]'

# step: grpc
kubectl patch deployment pricing --type=json --patch '[
  {"op": "copy", "from": "/spec/template/spec/containers/0/livenessProbe", "path": "/spec/template/spec/containers/0/readinessProbe"},
  {"op": "remove", "path": "/spec/template/spec/containers/0/livenessProbe/grpc/service"}]'

# step: recover
kubectl patch deployment inventory-db --patch '{"spec": {"replicas": 1}}'
