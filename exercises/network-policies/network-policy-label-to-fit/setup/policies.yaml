apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: baseline
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: edge
spec:
  podSelector: {matchLabels: {app: ${{ front }}}}
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: published
spec:
  podSelector: {matchLabels: {tier: ${{ tier }}}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: ${{ front }}}}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: zones
spec:
  podSelector:
    matchExpressions: [{key: zone, operator: In, values: [${{ zones[0] }}, ${{ zones[1] }}]}]
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {matchLabels: {app: ${{ db }}}}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: storage
spec:
  podSelector: {matchLabels: {app: ${{ db }}}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {role: maintenance}}}]
    - from: [{podSelector: {matchLabels: {data-access: ${{ access }}}}}]
      ports: [{protocol: TCP, port: ${{ port }}}]
