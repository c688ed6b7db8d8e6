apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - shop.yaml
configMapGenerator:
  - name: settings
    literals:
      - CURRENCY=USD
