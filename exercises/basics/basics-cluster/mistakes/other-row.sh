# fails: nodes/address pods/name
# step: nodes
echo 10.99.0.1${{ 3 - number }} > address.txt

# step: pods
echo ${{ pods[1] }} > pod.txt
