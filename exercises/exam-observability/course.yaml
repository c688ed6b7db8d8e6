format: 1
exam_only: true
exercises:
  - exam-one-restart
  - exam-old-deployment
  - exam-memory-request
  - exam-unavailable-pair
  - exam-never-ready
  - exam-worker-checks
  - exam-old-overlay
  - exam-failed-import
  - exam-quarantine-pod
