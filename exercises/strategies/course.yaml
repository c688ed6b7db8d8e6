format: 1
position: 24
domain: deployment
exercises:
  - strategies-blue-green
  - strategies-stalled-releases
  - strategies-canary-ratio
docs:
  Managing Workloads: https://kubernetes.io/docs/concepts/workloads/management/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
