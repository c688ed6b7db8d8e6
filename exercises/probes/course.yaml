format: 1
position: 1
exercises:
  - probes-three-ways
  - startup-budget
  - pdb-drain
  - logs-previous
