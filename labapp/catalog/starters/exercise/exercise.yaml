format: 1
difficulty: intro
minutes: 5
competencies: [workloads]
namespace: practice
values:
  replicas: {between: [2, 4]}
images: [nginx]

setup:
  - apply: web.yaml
  - wait: {healthy: {object: deployment/web, seconds: 0}}

steps:
  - id: scale
    checks:
      - id: replicas
        goal: "`web` has ${{ replicas }} replicas"
        object: deployment/web
        path: $.spec.replicas
        equals: ${{ replicas }}
      - id: ready
        goal: All of its pods are Ready
        needs: [replicas]
        healthy: {object: deployment/web, seconds: 0}
