# fails: restore/ready

# step: restore
kubectl rollout undo deployment/checkout-v1
kubectl set resources deployment/checkout-v1 --requests=memory=64Gi
kubectl scale deployment checkout-v1 --replicas=2
