# The table is not sorted, and the Deployment that uses the most memory is chosen.
# fails: report/usage find/deployment resize/rest resize/memory

# step: report
mkdir -p memory-request
until [ "$(kubectl -n ${{ ns }} top pods 2>/dev/null | grep -c Mi)" = 3 ]; do sleep 1; done
kubectl -n ${{ ns }} top pods > memory-request/usage.txt

# step: find
echo ${{ large }} > memory-request/deployment.txt

# step: resize
kubectl -n ${{ ns }} set resources deployment ${{ large }} --requests=memory=${{ request }}Mi \
  --limits=memory=${{ limit }}Mi
