kubectl delete pod reindex
kubectl wait node/worker-1 --for=condition=MemoryPressure=false --timeout=20m
