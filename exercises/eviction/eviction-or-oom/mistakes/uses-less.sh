# fails: mend/same-work

# step: mend
kubectl get pod ${{ pods[0] }} -o yaml | sed 's/"180"/"18"/' | kubectl replace --force -f -
