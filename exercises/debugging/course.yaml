format: 1
position: 26
domain: observability
exercises:
  - debugging-three-stuck-pods
  - debugging-no-way-in
  - debugging-fault-behind-fault
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
  Ephemeral Containers: https://kubernetes.io/docs/concepts/workloads/pods/ephemeral-containers/
  Pod Lifecycle: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
