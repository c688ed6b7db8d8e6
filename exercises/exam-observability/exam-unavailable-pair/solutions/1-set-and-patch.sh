# step: message
mkdir -p ~/unavailable-pair
kubectl -n ${{ ns }} get deployment ${{ apps[0] }} \
  -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}' > ~/unavailable-pair/error.txt

# step: first
kubectl -n ${{ ns }} set serviceaccount deployment ${{ apps[0] }} ${{ account }}
kubectl -n ${{ ns }} rollout status deployment/${{ apps[0] }}

# step: second
kubectl -n ${{ ns }} patch deployment ${{ apps[1] }} --patch '
spec:
  template:
    spec:
      securityContext: {runAsUser: ${{ uid }}}'
kubectl -n ${{ ns }} rollout status deployment/${{ apps[1] }}
