# step: list
mkdir -p ~/service-inventory
kubectl -n ${{ ns }} get services --field-selector spec.type=NodePort --no-headers \
  -o 'custom-columns=NAME:.metadata.name,PORT:.spec.ports[0].nodePort' > ~/service-inventory/node-ports.txt

# step: find
kubectl -n ${{ ns }} get pod ${{ pods[0] }} -o wide
kubectl -n ${{ ns }} get endpointslices
echo ${{ services[0] }} > ~/service-inventory/service.txt

# step: request
kubectl -n ${{ ns }} describe service ${{ services[0] }}
kubectl -n ${{ ns }} exec ${{ pods[1] }} -- curl -s --retry 5 --retry-connrefused ${{ services[0] }}:${{ front }} \
  > ~/service-inventory/reply.txt
