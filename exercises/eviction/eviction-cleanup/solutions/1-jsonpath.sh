# step: record
kubectl get pod export -o jsonpath='{.status.message}' > why.txt

# step: sweep
kubectl delete pod $(kubectl get pods -o jsonpath='{.items[?(@.status.reason=="Evicted")].metadata.name}')
