format: 1
position: 32
domain: observability
exercises:
  - monitoring-scale-under-load
  - monitoring-unknown-target
  - monitoring-top-and-report
