# The bare pod has no owner to be deleted with.
# fails: record/message sweep/running sweep/swept

# step: record
kubectl get pods > why.txt

# step: sweep
kubectl delete deployment resizer
