# fails: list/nothing-more scale/nothing-more clean/nothing-more clean/nobody-else

# step: list
kubectl create rolebinding viewer --clusterrole=view --serviceaccount=${{ namespace }}:${{ lister }}

# step: scale
kubectl create role patcher --verb=patch --resource=deployments,deployments/scale
kubectl create rolebinding patcher --role=patcher --serviceaccount=${{ namespace }}:${{ scaler }}

# step: clean
kubectl create rolebinding everything --clusterrole=cluster-admin --serviceaccount=${{ namespace }}:${{ cleaner }}
