format: 1
position: 33
domain: observability
exercises:
  - logs-gather
  - logs-silent-apps
  - logs-two-streams
