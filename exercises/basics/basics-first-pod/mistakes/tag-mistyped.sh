# fails: run/running
# step: run
kubectl run hello --image=nginx:1.72
