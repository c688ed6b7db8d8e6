format: 1
position: 34
domain: environment
exercises:
  - sa-own-identity
  - sa-shut-out-of-the-api
  - sa-tokens-and-pull-secrets
