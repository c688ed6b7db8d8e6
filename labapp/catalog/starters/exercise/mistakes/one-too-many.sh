# fails: scale/replicas

# step: scale
kubectl scale deployment web --replicas=${{ replicas + 1 }}
