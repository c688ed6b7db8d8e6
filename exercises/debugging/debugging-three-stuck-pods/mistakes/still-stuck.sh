# One pod is only re-created, and another gains a second selector that no node fits.
# fails: first/runs second/runs

# step: first
kubectl get pod ${{ pods[0] }} -o json | kubectl replace --force -f -

# step: second
kubectl get pod ${{ pods[1] }} -o json |
  jq '.spec.nodeSelector = {"kubernetes.io/os": "linux", os: "linux"}' | kubectl replace --force -f -
