# fails: file/port status/address
# step: file
echo ${{ ports[1] }} > port.txt

# step: status
kubectl get pod ${{ app }} -o jsonpath='{.status.podIP}' > address.txt
