# 67% of 3 rounds up to 3, so no drain could ever finish; and a cordon moves nothing.
# fails: budget/one-at-a-time drain/emptied

# step: budget
kubectl create pdb api-pdb --selector=app=api --min-available=67%

# step: drain
kubectl cordon worker-2
