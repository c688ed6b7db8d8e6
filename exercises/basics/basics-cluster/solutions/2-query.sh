# step: nodes
kubectl get node worker-${{ number }} -o jsonpath='{.status.addresses[?(@.type=="InternalIP")].address}' > address.txt

# step: pods
kubectl get pods --field-selector=spec.nodeName=worker-2 -o name > pod.txt
