format: 1
position: 18
exercises:
  - probes-three-ways
  - startup-budget
  - readiness-gate
  - liveness-or-readiness
  - ready-but-broken
  - graceful-shutdown
  - termination-message
  - pdb-drain
  - logs-previous
  - structured-logs
  - probes-from-a-spec
