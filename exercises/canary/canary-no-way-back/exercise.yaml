format: 1
difficulty: hard
minutes: 15
competencies: [strategies, rolling-updates]
beyond_exam: true
namespace: ckad-mesh
requires: {addons: [mesh]}
images: ["lab.test/app:v1", "lab.test/app:v2", "curlimages/curl:8.16.0"]
pictures: [traffic]

setup:
  - apply: checkout.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}
  - script: tidy-up.sh

steps:
  - id: restore
    checks:
      - id: evidence-kept
        goal: "`checkout-v2` is still running, as it was"
        guard: true
        object: deployment/checkout-v2
        all_of:
          - {path: $.spec.replicas, at_least: 1}
          - {path: "$.spec.template.spec.containers[0].image", image: "lab.test/app:v2"}
          - {path: "$.spec.template.spec.containers[0].env[?@.name=='ERROR_RATE'].value", equals: "0.34"}
      - id: old-version
        goal: "`checkout-v1` asks for at least 2 pods of version v1"
        object: deployment/checkout-v1
        all_of:
          - {path: $.spec.replicas, at_least: 2}
          - {path: "$.spec.template.spec.containers[0].image", image: "lab.test/app:v1", reveal: false}
      - id: ready
        goal: Its pods are Ready
        needs: [old-version]
        healthy: {object: deployment/checkout-v1, seconds: 0}
      - id: traffic
        goal: Every request succeeds, and is answered by v1
        needs: [ready]
        points: 2
        within: 5
        request: {url: "http://checkout/", count: 100}
        path: $.json.version
        equals: v1
        hint: "`mesh log` shows where each request went."

  - id: plan
    checks:
      - id: rollback
        goal: A failed stage returns to the stable subset
        file: canary-plan.yaml
        format: canary-plan
        all_of:
          - {path: $.stable, equals: v1}
          - {path: $.rollback.to, equals: v1}
      - id: keeps-old
        goal: The old version is kept for at least 24 hours
        file: canary-plan.yaml
        format: canary-plan
        all_of:
          - {path: $.cleanup.deployment, equals: checkout-v1}
          - {path: $.cleanup.afterSeconds, at_least: 86400, reveal: false}
