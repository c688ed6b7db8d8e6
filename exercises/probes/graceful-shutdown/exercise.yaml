format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [rolling-updates, probes]
namespace: ckad-obs
images: ["lab.test/app:v1"]
pictures: [timeline]

setup:
  - apply: payments.yaml
  - wait: {healthy: {object: deployment/payments, seconds: 0}}

steps:
  - id: drain
    checks:
      - id: same-app
        goal: "`payments` is the vendor's program, unchanged"
        guard: true
        object: deployment/payments
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of:
          - {path: $.image, image: "lab.test/app:v1"}
          - {path: $.commandLine, equals: ""}
          - path: $.env
            equals: [{name: LATENCY_MS, value: "2000"}, {name: SHUTDOWN, value: abrupt}]
      - id: quick
        goal: The grace period is 30 seconds at most
        guard: true
        object: deployment/payments
        path: $.spec.template.spec.terminationGracePeriodSeconds
        at_most: 30
      - id: hook
        goal: Container `app` has a preStop hook
        needs: [same-app]
        object: deployment/payments
        path: $.spec.template.spec.containers[?@.name=='app'].lifecycle.preStop
      - id: available
        goal: Its pods are Ready
        guard: true
        needs: [hook, quick]
        healthy: {object: deployment/payments, seconds: 0}
      - id: no-loss
        goal: No request fails during a rollout
        needs: [available]
        points: 3
        python: loses_nothing
