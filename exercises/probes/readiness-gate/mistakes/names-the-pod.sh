# fails: gate/address

# step: gate
pod=$(kubectl get pods -l app=catalog --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
kubectl exec "$pod" -- wget -qO- 'localhost:8080/control?ready=false'
echo "$pod" > unready.txt
