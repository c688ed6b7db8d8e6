format: 1
position: 13
domain: design
exercises:
  - volume-outlives-pod
  - volume-static-binding
  - volume-scratch-and-projected
  - volume-rescue-released
