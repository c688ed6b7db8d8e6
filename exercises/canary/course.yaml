format: 1
position: 54
exercises:
  - canary
  - canary-empty-subset
  - canary-no-way-back
  - canary-auto-abort
