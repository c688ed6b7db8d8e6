# fails: field/kept access/granted

# step: object
kubectl wait --for=jsonpath='{.spec.retentionDays}' logstream/${{ streams[0] }}
kubectl get logstream ${{ streams[0] }} -o json | jq '.metadata |= {name} | .spec.retentionDays = ${{ days }}' |
  kubectl replace --force -f -

# step: access
kubectl create role ${{ account }} --verb=get,list,watch --resource=logstreams
kubectl create rolebinding ${{ account }} --role=${{ account }} --serviceaccount=${{ namespace }}:${{ account }}
