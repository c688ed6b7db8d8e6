# Every source of a rule may use every port of it, and an empty podSelector is the whole namespace.
# Outgoing connections are denied too.
# fails: narrow/rest narrow/ports-apart narrow/data-here narrow/data-elsewhere narrow/metrics-here

# step: narrow
kubectl patch networkpolicy ${{ store }} --type=merge --patch '
spec:
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ${{ namespace }}-monitoring}}
          podSelector: {matchLabels: {app: ${{ collector }}}}
      ports: [{port: ${{ port }}}, {port: ${{ metrics_port }}}]'
