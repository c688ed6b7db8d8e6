# fails: find/namespace delete/kept delete/gone create/pod
# step: find
echo basics > namespace.txt

# step: delete
kubectl delete pod cache

# step: create
kubectl create namespace ${{ new }}
kubectl run web --image=nginx:1.27
