# fails: scale/ready

# step: scale
kubectl set image deployment/web nginx=nginx:no-such-tag
kubectl scale deployment web --replicas=${{ replicas }}
