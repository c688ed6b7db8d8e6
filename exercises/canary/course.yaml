format: 1
position: 2
exercises:
  - canary
  - canary-empty-subset
  - canary-no-way-back
  - canary-auto-abort
