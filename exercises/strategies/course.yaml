format: 1
position: 20
domain: deployment
exercises:
  - strategies-blue-green
  - strategies-stalled-releases
  - strategies-canary-ratio
