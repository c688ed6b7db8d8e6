apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[0] }}
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[1] }}
spec:
  podSelector:
    matchLabels: {app: ${{ api }}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {tier: frontend}}}]
      ports: [{port: rest}]
    - from: [{podSelector: {matchLabels: {tier: tools}}}]
      ports: [{port: ${{ ports[2] }}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[2] }}
spec:
  podSelector:
    matchExpressions: [{key: tier, operator: In, values: [backend, batch]}]
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {matchLabels: {tier: storage}}}]
    - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[3] }}
spec:
  podSelector:
    matchLabels: {app: ${{ db }}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: ${{ api }}}}}]
      ports: [{port: 7000}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[4] }}
spec:
  podSelector:
    matchLabels: {tier: storage}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{key: tier, operator: NotIn, values: [backend, tools]}]
      ports: [{port: data}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ rules[5] }}
spec:
  podSelector:
    matchLabels: {app: ${{ api }}, tier: storage}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: ${{ web }}}}}]
      ports: [{port: ${{ ports[1] }}}, {port: 7000}]
