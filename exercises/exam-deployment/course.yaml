format: 1
exam_only: true
exercises:
  - exam-canary-page
  - exam-earlier-images
  - exam-generated-login
  - exam-ingress-cutover
  - exam-local-chart
  - exam-major-upgrade
  - exam-release-records
  - exam-tenant-overlay
  - exam-three-rollouts
  - exam-three-sites
  - exam-two-canaries
  - exam-unfinished-update
