format: 1
position: 32
domain: environment
exercises:
  - security-users-and-groups
  - security-locked-down-and-down
  - security-pass-restricted
