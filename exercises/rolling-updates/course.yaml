format: 1
position: 21
domain: deployment
exercises:
  - rolling-within-limits
  - rolling-last-good-revision
  - rolling-one-revision
