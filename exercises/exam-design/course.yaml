format: 1
exam_only: true
exercises:
  - exam-supplier-archive
  - exam-image-variant
  - exam-session-cleanup
  - exam-stateful-names
  - exam-metrics-adapter
  - exam-second-server
  - exam-upload-disk
  - exam-move-data
  - exam-three-mounts
  - exam-failed-runs
  - exam-image-patch
  - exam-startup-chain
