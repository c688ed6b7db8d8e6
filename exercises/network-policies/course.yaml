format: 1
position: 42
domain: networking
exercises:
  - network-policy-default-deny
  - network-policy-too-generous
  - network-policy-label-to-fit
  - network-policy-egress
