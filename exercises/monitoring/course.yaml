format: 1
position: 28
domain: observability
exercises:
  - monitoring-scale-under-load
  - monitoring-unknown-target
  - monitoring-top-and-report
