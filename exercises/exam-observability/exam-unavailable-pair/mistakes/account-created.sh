# The missing account is created, and the user is not the application's.
# fails: first/rest first/runs second/runs

# step: first
kubectl -n ${{ ns }} create serviceaccount ${{ old }}

# step: second
kubectl -n ${{ ns }} patch deployment ${{ apps[1] }} --patch '
spec: {template: {spec: {securityContext: {runAsUser: 1000}}}}'
