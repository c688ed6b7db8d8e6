format: 1
position: 12
domain: design
exercises:
  - volume-outlives-pod
  - volume-static-binding
  - volume-scratch-and-projected
  - volume-rescue-released
