format: 1
position: 8
domain: environment
exercises:
  - configmap-three-sources
  - configmap-wrong-wiring
  - configmap-roll-out-a-change
