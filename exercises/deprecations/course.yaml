format: 1
position: 50
domain: observability
exercises:
  - deprecations-find-the-version
  - deprecations-port-manifests
  - deprecations-audit-a-folder
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  Kubernetes Deprecation Policy: https://kubernetes.io/docs/reference/using-api/deprecation-policy/
  API Overview: https://kubernetes.io/docs/reference/using-api/
