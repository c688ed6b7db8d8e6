# step: identity
mkdir -p old-token
token=$(kubectl exec deployment/${{ app }} -- cat /var/run/secrets/kubernetes.io/serviceaccount/token)
echo "$token" | jq -Rr 'split(".")[1] | gsub("-"; "+") | gsub("_"; "/") | @base64d | fromjson | .sub' \
  > old-token/account.txt

# step: binding
kubectl -n ${{ shared }} create rolebinding ${{ account }} --role=read-rates \
  --user=system:serviceaccount:${{ namespace }}:${{ account }} \
  --dry-run=client -o yaml | kubectl -n ${{ shared }} replace --force -f -

# step: switch
kubectl get deployment ${{ app }} -o json | jq '.spec.template.spec |= (del(.volumes, .containers[0].volumeMounts) |
  .serviceAccountName = "${{ account }}" | .automountServiceAccountToken = true)' | kubectl replace -f -
kubectl rollout status deployment/${{ app }}

# step: revoke
kubectl get secrets -o json |
  jq '.items[] | select(.metadata.annotations["kubernetes.io/service-account.name"] == "${{ owners[0] }}")' |
  kubectl delete -f -
