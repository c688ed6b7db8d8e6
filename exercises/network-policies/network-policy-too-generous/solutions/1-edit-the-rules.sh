# step: narrow
# The same change can be made with `kubectl edit networkpolicy ${{ store }}`.
kubectl patch networkpolicy ${{ store }} --type=merge --patch '
spec:
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: ${{ client }}}
      ports:
        - {protocol: TCP, port: ${{ port }}}
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: ${{ namespace }}-monitoring}
          podSelector:
            matchLabels: {app: ${{ collector }}}
      ports:
        - {protocol: TCP, port: ${{ metrics_port }}}'
