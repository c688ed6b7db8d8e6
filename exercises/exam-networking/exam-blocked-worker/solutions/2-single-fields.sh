# step: dns
kubectl -n ${{ ns }} patch networkpolicy dns --type=json --patch '
- {op: add, path: /spec/egress/0/ports/-, value: {protocol: UDP, port: 53}}
- op: add
  path: /spec/egress/0/to/0/namespaceSelector
  value: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [kube-system]}]}'

# step: egress
kubectl -n ${{ ns }} patch networkpolicy ${{ worker }} --type=json --patch '
- {op: replace, path: /spec/egress/0/ports/0/port, value: http}
- op: replace
  path: /spec/egress/0/to/0/namespaceSelector/matchLabels
  value: {kubernetes.io/metadata.name: ${{ far }}}'

# step: ingress
kubectl -n ${{ far }} patch networkpolicy ${{ queue }} --type=json --patch '
- {op: replace, path: /spec/podSelector/matchLabels/app, value: ${{ queue }}}
- op: add
  path: /spec/ingress/0/from/0/namespaceSelector
  value: {matchLabels: {kubernetes.io/metadata.name: ${{ ns }}}}'
