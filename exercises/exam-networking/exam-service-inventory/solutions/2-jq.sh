# step: list
mkdir -p service-inventory
kubectl -n ${{ ns }} get services -o json |
  jq -r '.items[] | select(.spec.type == "NodePort") | "\(.metadata.name) \(.spec.ports[0].nodePort)"' |
  sort -r > service-inventory/node-ports.txt

# step: find
kubectl -n ${{ ns }} get endpointslices -o json |
  jq -r '.items[] | select(.endpoints[]?.targetRef.name == "${{ pods[0] }}") | .metadata.ownerReferences[0].name' \
  > service-inventory/service.txt

# step: request
curl -s --retry 5 --retry-connrefused -o service-inventory/reply.txt ${{ services[0] }}.${{ ns }}:${{ front }}
