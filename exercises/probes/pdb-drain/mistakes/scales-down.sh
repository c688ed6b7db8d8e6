# fails: budget/replicas

# step: drain
kubectl drain worker-2
kubectl scale deployment api --replicas=2
