# step: budget
kubectl create poddisruptionbudget api-pdb --selector=app=api --min-available=2

# step: drain
kubectl drain worker-2 --ignore-daemonsets
