format: 1
position: 38
domain: environment
exercises:
  - quotas-budget-and-defaults
  - quotas-missing-replica
  - quotas-room-to-roll
