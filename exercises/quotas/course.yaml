format: 1
position: 38
domain: environment
exercises:
  - quotas-budget-and-defaults
  - quotas-missing-replica
  - quotas-room-to-roll
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Limit Ranges: https://kubernetes.io/docs/concepts/policy/limit-range/
  Configure Default Memory Requests and Limits for a Namespace: https://kubernetes.io/docs/tasks/administer-cluster/manage-resources/memory-default-namespace/
