# fails: nodes/address pods/name
# step: nodes
kubectl get pod ${{ pods[0] }} -o jsonpath='{.status.podIP}' > address.txt

# step: pods
echo worker-2 > pod.txt
