format: 1
exam_only: true
exercises:
  - exam-server-config
  - exam-mail-login
  - exam-setting-source
  - exam-two-groups
  - exam-scheduled-inventory
  - exam-access-review
  - exam-memory-review
  - exam-extend-definition
  - exam-privileged-pod
  - exam-job-allowance
  - exam-scratch-limits
  - exam-one-directory
  - exam-storage-allowance
  - exam-baseline-rollout
  - exam-old-token
