resources:
  - cronjob.yaml
  - ingress.yaml
