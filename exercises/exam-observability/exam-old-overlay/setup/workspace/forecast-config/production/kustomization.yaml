namespace: ${{ namespace }}
resources:
  - ../base
patches:
  - path: schedule.yaml
    target:
      group: batch
      version: v1beta1
      kind: CronJob
      name: refresh
  - path: route.yaml
    target:
      group: extensions
      version: v1beta1
      kind: Ingress
      name: forecast
