kubectl create configmap ${{ api }}-settings -n ${{ namespace }} --from-literal=SHARD=${{ new_shard }} \
  --dry-run=client -o yaml |
  kubectl replace -f -
