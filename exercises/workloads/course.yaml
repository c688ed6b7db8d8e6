format: 1
position: 4
domain: design
exercises:
  - workloads-batch-job
  - workloads-pod-to-deployment
  - workloads-silent-cronjob
  - workloads-pick-the-kind
