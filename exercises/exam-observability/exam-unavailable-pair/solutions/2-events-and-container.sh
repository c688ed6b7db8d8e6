# step: message
mkdir -p unavailable-pair
kubectl -n ${{ ns }} get events --field-selector reason=FailedCreate | tail -1 > unavailable-pair/error.txt

# step: first
kubectl -n ${{ ns }} get deployment ${{ apps[0] }} -o json | jq 'del(.metadata.resourceVersion)' |
  sed 's/"${{ old }}"/"${{ account }}"/' | kubectl replace -f -
kubectl -n ${{ ns }} rollout status deployment/${{ apps[0] }}

# step: second
kubectl -n ${{ ns }} patch deployment ${{ apps[1] }} --type=json --patch '
- {op: add, path: /spec/template/spec/containers/0/securityContext, value: {runAsUser: ${{ uid }}}}'
kubectl -n ${{ ns }} rollout status deployment/${{ apps[1] }}
