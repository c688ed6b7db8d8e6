format: 1
position: 22
domain: deployment
exercises:
  - rolling-within-limits
  - rolling-last-good-revision
  - rolling-one-revision
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  kubectl rollout: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_rollout/
