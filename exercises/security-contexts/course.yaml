format: 1
position: 32
domain: environment
exercises:
  - security-users-and-groups
  - security-locked-down-and-down
  - security-pass-restricted
requires: {cluster_changes: true}
docs:
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  Pod Security Standards: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  Pod Security Admission: https://kubernetes.io/docs/concepts/security/pod-security-admission/
