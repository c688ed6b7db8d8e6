# fails: mend/limit

# step: mend
kubectl get pod ${{ pods[0] }} -o yaml | yq 'del(.spec.containers[0].resources)' | kubectl replace --force -f -
