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
