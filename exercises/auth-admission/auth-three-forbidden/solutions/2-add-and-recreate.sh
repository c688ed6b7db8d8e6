# step: list
kubectl patch role ${{ lister }} --type=json --patch '[{"op": "add", "path": "/rules/0/apiGroups/-", "value": "apps"}]'

# step: scale
kubectl create role scale-one --verb=patch --resource=deployments/scale --resource-name=${{ app }}
kubectl create rolebinding scale-one --role=scale-one --serviceaccount=${{ namespace }}:${{ scaler }}

# step: clean
kubectl delete rolebinding ${{ cleaner }}
kubectl create rolebinding ${{ cleaner }} --role=${{ cleaner }} \
  --user=system:serviceaccount:${{ namespace }}:${{ cleaner }}
