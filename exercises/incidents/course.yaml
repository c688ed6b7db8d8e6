format: 1
position: 52
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
  Debugging DNS Resolution: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
exercises:
  - incident
