apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ${{ namespace }}
namePrefix: staging-
resources:
  - ../base
images:
  - name: server
    newTag: ${{ tag }}
patches:
  - path: logging.yaml
  - path: scale.yaml
    target:
      kind: Deployment
