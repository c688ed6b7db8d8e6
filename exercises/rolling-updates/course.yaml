format: 1
position: 22
domain: deployment
exercises:
  - rolling-within-limits
  - rolling-last-good-revision
  - rolling-one-revision
