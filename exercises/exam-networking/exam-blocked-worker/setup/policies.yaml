apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-egress
spec:
  podSelector: {}
  policyTypes: [Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {matchLabels: {k8s-app: kube-dns}}}]
      ports: [{port: 53}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ worker }}
spec:
  podSelector:
    matchLabels: {app: ${{ worker }}}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: {matchLabels: {name: ${{ far }}}}
          podSelector: {matchLabels: {app: ${{ queue }}}}
      ports: [{port: ${{ front }}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ queue }}
  namespace: ${{ far }}
spec:
  podSelector:
    matchLabels: {app: ${{ queue }}-server}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: ${{ worker }}}}}]
      ports: [{port: ${{ port }}}]
