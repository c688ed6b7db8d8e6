# step: record
kubectl describe pods -l app=resizer | grep '^Message' > why.txt

# step: sweep
kubectl delete pods --field-selector=status.phase=Failed -l '!job-name'
