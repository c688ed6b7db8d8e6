format: 1
position: 6
domain: observability
exercises:
  - logs-gather
  - logs-silent-apps
  - logs-two-streams
docs:
  Logging Architecture: https://kubernetes.io/docs/concepts/cluster-administration/logging/
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
