# step: save
helm get values ${{ release }} --revision 1 --all -o json > greeter-upgrade/old-values.yaml

# step: upgrade
jq '{replicaCount: .replicas, service: {port}, page: {greeting, language}}' greeter-upgrade/old-values.yaml \
  > /tmp/new.json
helm upgrade ${{ release }} greeter-upgrade/chart -f /tmp/new.json --take-ownership
kubectl rollout status deployment/${{ release }}

# step: remove
helm get manifest ${{ legacy }} > /tmp/legacy.yaml
helm uninstall ${{ legacy }} --keep-history
kubectl delete -f /tmp/legacy.yaml --ignore-not-found
