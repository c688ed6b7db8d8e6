format: 1
position: 6
domain: observability
exercises:
  - logs-gather
  - logs-silent-apps
  - logs-two-streams
