# step: file
cat pod.yaml
# Type the number in the field. The next line does the same: ">" saves what echo prints in the file.
echo ${{ ports[2] }} > port.txt

# step: spec
kubectl get pod ${{ app }} -o yaml
# Type the number in the field. The next line does the same.
echo ${{ seconds }} > seconds.txt

# step: status
# The address is under "status:" in the same output.
echo 10.99.0.11 > address.txt
