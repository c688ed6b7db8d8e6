format: 1
position: 30
domain: observability
exercises:
  - deprecations-find-the-version
  - deprecations-port-manifests
  - deprecations-audit-a-folder
