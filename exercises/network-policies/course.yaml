format: 1
position: 42
domain: networking
exercises:
  - network-policy-default-deny
  - network-policy-too-generous
  - network-policy-label-to-fit
  - network-policy-egress
requires: {addons: [network-policy]}
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Declare Network Policy: https://kubernetes.io/docs/tasks/administer-cluster/declare-network-policy/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
