kubectl delete pod fill --wait=false
