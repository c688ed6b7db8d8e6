format: 1
difficulty: hard
minutes: 15
competencies: [strategies, rolling-updates]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Traffic Shifting: https://istio.io/latest/docs/tasks/traffic-management/traffic-shifting/
  Destination Rule: https://istio.io/latest/docs/reference/config/networking/destination-rule/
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
        goal: "`checkout-v2` is unchanged"
        guard: true
        unchanged: {objects: [deployment/checkout-v2]}
      - id: old-version
        goal: "`checkout-v1` has at least 2 replicas of version v1"
        object: deployment/checkout-v1
        all_of:
          - {path: $.spec.replicas, at_least: 2}
          - path: $.spec.template.spec.containers[0].image
            image: lab.test/app:v1
            reveal: false
            message: "`checkout-v1` runs the image {found}, which is not version v1."
      - id: ready
        goal: Its Pods are Ready
        needs: [old-version]
        healthy: {object: deployment/checkout-v1, seconds: 0}
      - id: traffic
        goal: Every request succeeds, and is answered by a v1 Pod of `checkout-v1`
        needs: [ready]
        points: 2
        within: 5
        parts:
          - object: virtualservices
            routing: {service: checkout, requests: [], all_requests: true, split: {v1: 100}}
          - request: {url: "http://checkout/", count: 500}
            all_of:
              - {path: $.json.version, equals: v1, message: "A request was answered by version {found}. Every reply must come from v1."}
              - {path: $.json.pod, matches: ^checkout-v1-, message: "A request was answered by Pod {found}, which does not belong to `checkout-v1`."}
        hint: "`mesh log` shows where each request went."

  - id: plan
    checks:
      - id: rest
        goal: The other values in the plan are unchanged
        guard: true
        unchanged: {files: [canary-plan.yaml], except: [$.rollback.to, $.cleanup.afterSeconds]}
      - id: rollback
        goal: A failed stage returns all traffic to the stable subset
        file: canary-plan.yaml
        format: canary-plan
        path: $.rollback.to
        equals: v1
      - id: keeps-old
        goal: The old version is kept for at least 24 hours
        file: canary-plan.yaml
        format: canary-plan
        path: $.cleanup.afterSeconds
        at_least: 86400
        reveal: false
        message: The plan keeps the old version for {found} seconds. The task asks for at least 24 hours.

accepted:
  - changes: ["*/checkout: touched", "deployment/checkout-v1: touched", "pod/client: touched"]
    reason: In the cluster, the task protects only `checkout-v2`.
  - changes: ["deployment/checkout-v1 spec.replicas: raised", "deployment/checkout-v1 spec.replicas: lowered"]
    reason: There are still at least 2 replicas.
  - changes: ["canary-plan.yaml cleanup.afterSeconds: raised a lot", "canary-plan.yaml cleanup.afterSeconds: lowered"]
    reason: The time is still at least 24 hours.
