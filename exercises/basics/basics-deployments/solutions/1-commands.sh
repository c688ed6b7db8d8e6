# step: create
kubectl create deployment ${{ apps[0] }} --image=nginx:1.27 --replicas=2

# step: replace
kubectl get pods -l state=faulty
kubectl delete pods -l state=faulty

# step: scale
kubectl scale deployment ${{ apps[1] }} --replicas=${{ replicas }}

# step: image
kubectl get deployments -o wide
kubectl set image deployment ${{ apps[2] }} server=nginx:1.28
