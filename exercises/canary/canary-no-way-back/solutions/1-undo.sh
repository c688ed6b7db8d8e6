# step: restore
kubectl rollout undo deployment/checkout-v1
kubectl scale deployment checkout-v1 --replicas=2
kubectl rollout status deployment/checkout-v1
kubectl patch destinationrule checkout --type=json --patch '[
  {"op": "add", "path": "/spec/subsets/-", "value": {"name": "v1", "labels": {"version": "v1"}}}]'
kubectl patch virtualservice checkout --type=json --patch '[
  {"op": "replace", "path": "/spec/http/0/route/0/destination/subset", "value": "v1"}]'

# step: plan
yq -i '.rollback.to = "v1" | .cleanup.afterSeconds = 86400' canary-plan.yaml
