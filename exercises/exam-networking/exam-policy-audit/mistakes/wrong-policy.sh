# The policy that the API needs is deleted.
# fails: close/rest close/deleted

# step: close
kubectl -n ${{ ns }} delete networkpolicy ${{ rules[3] }}
