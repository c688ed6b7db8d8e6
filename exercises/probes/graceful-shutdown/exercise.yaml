format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [rolling-updates, probes]
docs:
  Container Lifecycle Hooks: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/
  Pod Lifecycle: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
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
        goal: Only the hook and the grace period have been changed
        guard: true
        unchanged:
          objects: [deployment/payments, service/payments]
          except:
            - $.spec.replicas  # see `available`
            - $.spec.template.spec.terminationGracePeriodSeconds
            - $.spec.template.spec.containers[*].lifecycle.preStop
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
        goal: "`payments` still has 2 Pods, and they are Ready"
        guard: true
        needs: [hook, quick]
        parts:
          - unchanged: {objects: [deployment/payments], only: [$.spec.replicas]}
          - healthy: {object: deployment/payments, seconds: 0}
      - id: no-loss
        goal: No request fails during a rollout
        needs: [available]
        points: 3
        python: loses_nothing

accepted:
  - changes: ["deployment/payments *.sleep.seconds: lowered"]
    reason: The hook still lasts the 4 seconds that the last request needs.
  - changes:
      - "deployment/payments *.terminationGracePeriodSeconds: lowered"
      - "deployment/payments *.terminationGracePeriodSeconds: dropped"
      - "deployment/payments: touched"
    reason: The grace period is still longer than the hook, and no more than 30 seconds.
