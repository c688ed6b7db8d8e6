format: 1
position: 36
domain: environment
exercises:
  - auth-least-privilege
  - auth-three-forbidden
  - auth-refused-by-policy
  - auth-admission-plugin
