# The selector takes in another Deployment; and with both nodes cordoned the evicted pods have nowhere to go.
# fails: budget/selects-pods drain/available

# step: budget
kubectl create pdb api-pdb --selector=tier=backend --max-unavailable=1

# step: drain
kubectl cordon worker-1
kubectl drain worker-2 --disable-eviction
