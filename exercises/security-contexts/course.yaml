format: 1
position: 47
domain: environment
exercises:
  - security-users-and-groups
  - security-locked-down-and-down
  - security-pass-restricted
