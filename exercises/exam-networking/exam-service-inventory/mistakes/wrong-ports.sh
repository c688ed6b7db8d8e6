# The list has each Service's own port, and the request goes to the first port.
# fails: list/node-ports request/reply

# step: list
mkdir -p service-inventory
kubectl -n ${{ ns }} get services --field-selector spec.type=NodePort --no-headers \
  -o 'custom-columns=NAME:.metadata.name,PORT:.spec.ports[0].port' > service-inventory/node-ports.txt

# step: request
curl -s --retry 5 --retry-connrefused ${{ services[0] }}.${{ ns }} > service-inventory/reply.txt
