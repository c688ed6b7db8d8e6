format: 1
position: 23
domain: deployment
exercises:
  - kustomize-first-kustomization
  - kustomize-broken-overlay
  - kustomize-production-overlay
