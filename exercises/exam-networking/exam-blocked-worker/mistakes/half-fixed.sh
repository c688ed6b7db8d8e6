# DNS is allowed to any destination, and the client's policy keeps the Service's port.
# fails: dns/resolves egress/only-queue ingress/works

# step: dns
kubectl -n ${{ ns }} patch networkpolicy dns --type=merge --patch '
spec: {egress: [{ports: [{protocol: UDP, port: 53}, {port: 53}]}]}'

# step: egress
kubectl -n ${{ ns }} patch networkpolicy ${{ worker }} --type=json --patch '
- op: replace
  path: /spec/egress/0/to/0/namespaceSelector/matchLabels
  value: {kubernetes.io/metadata.name: ${{ far }}}'
