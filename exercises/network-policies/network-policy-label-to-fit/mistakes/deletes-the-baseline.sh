# The database is still isolated by its own policy, and the front loses its way to DNS.
# fails: fit/policies fit/called fit/calls

# step: fit
kubectl delete networkpolicy baseline
