format: 1
position: 4
domain: design
exercises:
  - workloads-batch-job
  - workloads-pod-to-deployment
  - workloads-silent-cronjob
  - workloads-pick-the-kind
requires: {addons: [storage]}
docs:
  Workload Management: https://kubernetes.io/docs/concepts/workloads/controllers/
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
  DaemonSet: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  StatefulSets: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
