format: 1
position: 56
exercises:
  - eviction-disk-pressure
  - eviction-own-limit
  - eviction-memory
  - eviction-or-oom
  - eviction-order
  - eviction-ignores-pdb
  - kubelet-thresholds
  - eviction-cleanup
requires:
  cluster_changes: true
  node_disk_mib: 256
  kubelet: {evictionPressureTransitionPeriod: 5s, nodeStatusUpdateFrequency: 1s, volumeStatsAggPeriod: 2s}
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  API-initiated Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/
  Pod Priority and Preemption: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Reserve Compute Resources for System Daemons: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
