format: 1
exam_only: true
exercises:
  - exam-two-canaries
  - exam-unfinished-update
