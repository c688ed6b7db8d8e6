# step: scale
kubectl patch deployment web --patch '{"spec": {"replicas": ${{ replicas }} }}'
