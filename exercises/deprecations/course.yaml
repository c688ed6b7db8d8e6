format: 1
position: 50
domain: observability
exercises:
  - deprecations-find-the-version
  - deprecations-port-manifests
  - deprecations-audit-a-folder
