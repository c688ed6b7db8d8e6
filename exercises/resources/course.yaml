format: 1
position: 16
domain: environment
exercises:
  - resources-three-classes
  - resources-pending-and-killed
  - resources-effective-request
docs:
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Pod Quality of Service Classes: https://kubernetes.io/docs/concepts/workloads/pods/pod-qos/
  Assign Memory Resources to Containers and Pods: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
  Downward API: https://kubernetes.io/docs/concepts/workloads/pods/downward-api/
