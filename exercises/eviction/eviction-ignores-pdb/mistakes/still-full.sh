# fails: recover/running

# step: recover
kubectl uncordon worker-1
