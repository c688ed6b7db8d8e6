# step: report
mkdir -p ~/memory-request
# The metrics of new Pods take a moment to appear.
until [ "$(kubectl -n ${{ ns }} top pods 2>/dev/null | grep -c Mi)" = 3 ]; do sleep 1; done
kubectl -n ${{ ns }} top pods --sort-by=memory > ~/memory-request/usage.txt

# step: find
kubectl -n ${{ ns }} get pods \
  -o 'custom-columns=NAME:.metadata.name,REQUEST:.spec.containers[*].resources.requests.memory'
echo ${{ middle }} > ~/memory-request/deployment.txt

# step: resize
kubectl -n ${{ ns }} set resources deployment ${{ middle }} --requests=memory=${{ request }}Mi \
  --limits=memory=${{ limit }}Mi
kubectl -n ${{ ns }} rollout status deployment/${{ middle }}
