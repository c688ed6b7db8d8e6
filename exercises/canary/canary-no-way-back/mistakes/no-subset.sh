# fails: restore/traffic

# step: restore
kubectl rollout undo deployment/checkout-v1
kubectl scale deployment checkout-v1 --replicas=2
kubectl get vs checkout -o json | jq '.spec.http[0].route[0].destination.subset = "v1"' | kubectl replace -f -
