format: 1
exam_only: true
exercises:
  - exam-mixed-replies
  - exam-wildcard-host
  - exam-gateway-errors
  - exam-service-inventory
  - exam-new-certificate
  - exam-move-route
  - exam-two-ports
  - exam-approved-namespaces
  - exam-policy-audit
  - exam-unreachable-backend
  - exam-closed-namespace
  - exam-blocked-worker
