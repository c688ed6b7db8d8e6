format: 1
position: 12
domain: design
exercises:
  - volume-outlives-pod
  - volume-static-binding
  - volume-scratch-and-projected
  - volume-rescue-released
requires: {addons: [storage], cluster_changes: true}
docs:
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  Storage Classes: https://kubernetes.io/docs/concepts/storage/storage-classes/
  Projected Volumes: https://kubernetes.io/docs/concepts/storage/projected-volumes/
