format: 1
position: 48
domain: environment
exercises:
  - crds-define-a-kind
  - crds-refused-and-pruned
  - crds-use-an-operator
