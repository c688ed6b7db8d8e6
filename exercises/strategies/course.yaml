format: 1
position: 24
domain: deployment
exercises:
  - strategies-blue-green
  - strategies-stalled-releases
  - strategies-canary-ratio
