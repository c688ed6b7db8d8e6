apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ${{ namespace }}
resources:
  - deployment.yaml
  - service.yaml
