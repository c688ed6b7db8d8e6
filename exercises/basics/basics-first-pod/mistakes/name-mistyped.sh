# fails: run/running
# step: run
kubectl run helo --image=nginx:1.27
