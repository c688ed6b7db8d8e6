# step: file
kubectl create -f pod.yaml --dry-run=client \
  -o jsonpath='{.spec.containers[1].ports[?(@.name=="metrics")].containerPort}' > port.txt

# step: spec
kubectl get pod ${{ app }} -o yaml | grep terminationGrace > seconds.txt

# step: status
kubectl get pod ${{ app }} -o jsonpath='{.status.hostIP}' > address.txt
