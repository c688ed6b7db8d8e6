format: 1
position: 44
domain: deployment
exercises:
  - kustomize-first-kustomization
  - kustomize-broken-overlay
  - kustomize-production-overlay
