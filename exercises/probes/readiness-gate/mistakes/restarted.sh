# The pod is killed first, and the answer lists every address.
# fails: gate/no-restart gate/right-address

# step: gate
pod=$(kubectl get pods -l app=catalog --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
kubectl exec "$pod" -- kill 1 || true
kubectl wait "$pod" --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=2m
until kubectl exec "$pod" -- wget -qO- 'localhost:8080/control?ready=false'; do sleep 0.5; done
kubectl get endpointslices -l kubernetes.io/service-name=catalog > unready.txt
