# Namespaces have no label `name` unless someone adds it.
# fails: narrow/client narrow/collector

# step: narrow
kubectl patch networkpolicy ${{ store }} --type=merge --patch '
spec:
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {name: ${{ namespace }}}}
          podSelector: {matchLabels: {app: ${{ client }}}}
      ports: [{port: ${{ port }}}]
    - from:
        - namespaceSelector: {matchLabels: {name: ${{ namespace }}-monitoring}}
          podSelector: {matchLabels: {app: ${{ collector }}}}
      ports: [{port: ${{ metrics_port }}}]'
