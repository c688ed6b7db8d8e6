# step: nodes
kubectl get nodes -o wide
# Type the address in the field. The next line does the same: ">" saves what echo prints in the file.
echo 10.99.0.1${{ number }} > address.txt

# step: pods
kubectl get pods -o wide
# Type the name in the field. The next line does the same.
echo ${{ pods[0] }} > pod.txt
