# The file has no metrics, and only the request is changed.
# fails: report/usage resize/memory

# step: report
mkdir -p memory-request
kubectl -n ${{ ns }} get pods > memory-request/usage.txt

# step: resize
kubectl -n ${{ ns }} set resources deployment ${{ middle }} --requests=memory=${{ request }}Mi
