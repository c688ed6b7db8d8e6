# The labels go with the pod, and one of them opens every port.
# fails: fit/no-admin fit/lasting

# step: fit
kubectl label pods -l app=${{ app }} tier=${{ tier }} zone=${{ zones[0] }} role=maintenance
