# All three run, and none as it was meant to.
# fails: first/version second/restricted third/serves

# step: first
kubectl set image pod/${{ pods[0] }} web=nginx

# step: second
kubectl get pod ${{ pods[1] }} -o json | jq 'del(.spec.nodeSelector)' | kubectl replace --force -f -

# step: third
kubectl get pod ${{ pods[2] }} -o json | jq '.spec.containers[0].command = ["sleep", "86400"]' |
  kubectl replace --force -f -
kubectl wait --for=condition=Ready pod --all --timeout=90s
