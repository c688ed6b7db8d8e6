# step: run
kubectl run hello --image=nginx:1.27
