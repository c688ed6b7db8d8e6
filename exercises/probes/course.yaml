format: 1
position: 18
exercises:
  - probes-three-ways
  - startup-budget
  - readiness-gate
  - liveness-or-readiness
  - ready-but-broken
  - graceful-shutdown
  - termination-message
  - pdb-drain
  - logs-previous
  - structured-logs
  - probes-from-a-spec
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  Pod Lifecycle: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
  Container Lifecycle Hooks: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/
  Determine the Reason for Pod Failure: https://kubernetes.io/docs/tasks/debug/debug-application/determine-reason-pod-failure/
  Specifying a Disruption Budget for your Application: https://kubernetes.io/docs/tasks/run-application/configure-pdb/
