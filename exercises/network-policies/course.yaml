format: 1
position: 52
domain: networking
exercises:
  - network-policy-default-deny
  - network-policy-too-generous
  - network-policy-label-to-fit
  - network-policy-egress
