# step: select
kubectl get pods -l app=${{ apps[0] }},env=prod
# Type the name in the field. The next line does the same: ">" saves what echo prints in the file.
echo ${{ pods[0] }} > pod.txt

# step: label
kubectl label pod ${{ pods[1] }} team=${{ team }}
kubectl label pod ${{ pods[1] }} env=prod --overwrite

# step: delete
kubectl get pods -l env=test
kubectl delete pods -l env=test
