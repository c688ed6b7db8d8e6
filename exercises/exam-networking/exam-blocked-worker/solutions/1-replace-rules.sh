# step: dns
kubectl -n ${{ ns }} patch networkpolicy dns --type=merge --patch '
spec:
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
          podSelector:
            matchLabels: {k8s-app: kube-dns}
      ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]'

# step: egress
kubectl -n ${{ ns }} patch networkpolicy ${{ worker }} --type=merge --patch '
spec:
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: ${{ far }}}
          podSelector:
            matchLabels: {app: ${{ queue }}}
      ports: [{port: ${{ port }}}]'

# step: ingress
kubectl -n ${{ far }} patch networkpolicy ${{ queue }} --type=merge --patch '
spec:
  podSelector:
    matchLabels: {app: ${{ queue }}}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: ${{ ns }}}
          podSelector:
            matchLabels: {app: ${{ worker }}}
      ports: [{port: ${{ port }}}]'
