# step: scale
kubectl scale deployment web --replicas=${{ replicas }}
