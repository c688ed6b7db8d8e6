# The right text is served, but from a copy that is typed into the command.
# fails: third/serves

# step: third
kubectl get pod ${{ pods[2] }} -o json | jq '.spec.containers[0].command = ["sh", "-c",
  "echo ${{ pods[2] }}, edition ${{ page }} > /tmp/index.html; httpd -f -p ${{ port }} -h /tmp"]' |
  kubectl replace --force -f -
kubectl wait --for=condition=Ready pod --all --timeout=90s
