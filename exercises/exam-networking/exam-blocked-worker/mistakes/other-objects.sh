# The default policy is deleted, and the server's policy selects all Pods and keeps its rule.
# fails: dns/rest dns/resolves ingress/rest ingress/only-worker

# step: dns
kubectl -n ${{ ns }} delete networkpolicy deny-egress

# step: ingress
kubectl -n ${{ far }} patch networkpolicy ${{ queue }} --type=json --patch '
- {op: replace, path: /spec/podSelector, value: {}}'
