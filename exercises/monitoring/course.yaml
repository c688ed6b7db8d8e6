format: 1
position: 28
domain: observability
exercises:
  - monitoring-scale-under-load
  - monitoring-unknown-target
  - monitoring-top-and-report
docs:
  kubectl top pod: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_top/kubectl_top_pod/
  Resource metrics pipeline: https://kubernetes.io/docs/tasks/debug/debug-cluster/resource-metrics-pipeline/
  JSONPath Support: https://kubernetes.io/docs/reference/kubectl/jsonpath/
  HorizontalPodAutoscaler Walkthrough: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/
