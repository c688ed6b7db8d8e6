# step: largest
mkdir -p memory-review
kubectl get pods -o json | jq -r '.items |
  max_by([.spec.containers[].resources.requests.memory | rtrimstr("Mi") | tonumber] | add) | .metadata.labels.app' \
  > memory-review/largest.txt

# step: limits
kubectl get deployments -o json | jq '(.items[].spec.template.spec.containers[].resources | select(.limits.memory | not))
  |= (.limits.memory = "\(.requests.memory | rtrimstr("Mi") | tonumber * ${{ times }} * 1024)Ki")' | kubectl replace -f -
kubectl rollout status deployments
