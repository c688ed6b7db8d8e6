# step: drain
kubectl patch deployment payments --type=json --patch '[
  {"op": "remove", "path": "/spec/template/spec/terminationGracePeriodSeconds"},
  {"op": "add", "path": "/spec/template/spec/containers/0/lifecycle", "value": {"preStop": {"exec": {"command": ["sh", "-c", "sleep 4"]}}}}]'
