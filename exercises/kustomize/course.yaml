format: 1
position: 44
domain: deployment
exercises:
  - kustomize-first-kustomization
  - kustomize-broken-overlay
  - kustomize-production-overlay
docs:
  Declarative Management of Kubernetes Objects Using Kustomize: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  Update API Objects in Place Using kubectl patch: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
  kubectl kustomize: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_kustomize/
