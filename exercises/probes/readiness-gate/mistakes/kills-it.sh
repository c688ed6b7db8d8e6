# A pod that fails liveness is restarted, and comes back Ready.
# fails: gate/one-out

# step: gate
pod=$(kubectl get pods -l app=catalog --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
kubectl exec "$pod" -- kill 1 || true
kubectl wait "$pod" --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 --timeout=2m
until [ "$(kubectl get endpointslices -o yaml | grep -c 'ready: true')" = 3 ]; do sleep 0.5; done
