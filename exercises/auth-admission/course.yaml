format: 1
position: 36
domain: environment
exercises:
  - auth-least-privilege
  - auth-three-forbidden
  - auth-refused-by-policy
  - auth-admission-plugin
requires: {cluster_changes: true}
docs:
  Controlling Access to the Kubernetes API: https://kubernetes.io/docs/concepts/security/controlling-access/
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  Configure Access to Multiple Clusters: https://kubernetes.io/docs/tasks/access-application-cluster/configure-access-multiple-clusters/
  Admission Control in Kubernetes: https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/
  Validating Admission Policy: https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
