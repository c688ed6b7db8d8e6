format: 1
position: 11
domain: design
exercises:
  - workloads-batch-job
  - workloads-pod-to-deployment
  - workloads-silent-cronjob
  - workloads-pick-the-kind
