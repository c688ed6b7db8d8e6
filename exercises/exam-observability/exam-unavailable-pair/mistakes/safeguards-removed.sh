# The saved output lacks the message, the default account is used, and root is allowed.
# fails: message/saved first/runs second/rest second/runs

# step: message
mkdir -p unavailable-pair
kubectl -n ${{ ns }} describe deployment ${{ apps[0] }} > unavailable-pair/error.txt

# step: first
kubectl -n ${{ ns }} set serviceaccount deployment ${{ apps[0] }} default

# step: second
kubectl -n ${{ ns }} patch deployment ${{ apps[1] }} --patch '
spec: {template: {spec: {securityContext: {runAsNonRoot: false}}}}'
