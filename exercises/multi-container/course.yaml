format: 1
position: 14
domain: design
exercises:
  - multi-container-init-and-sidecar
  - multi-container-endless-job
  - multi-container-ambassador
docs:
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
  Init Containers: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
