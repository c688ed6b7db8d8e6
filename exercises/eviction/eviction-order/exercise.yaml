format: 1
difficulty: exam
minutes: 15
competencies: [resources, monitoring]
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  Pod Priority and Preemption: https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
  Pod Quality of Service Classes: https://kubernetes.io/docs/concepts/workloads/pods/pod-qos/
beyond_exam: true
namespace: shop
requires: {cluster_changes: true}
images: ["lab.test/app:v1"]

values:
  names: {shuffle: [basket, images, ledger, mailer, search]}
  request: {one_of: [100, 150, 200]}
  excess: {one_of: [300, 350, 400]}
  unasked: {one_of: [50, 120, 440, 480]}
  important_excess: {one_of: [600, 700]}
  # Class, priority, request and use.
  rows:
    formula: >-
      {names[0]: ['Burstable', 0, request, request + excess], names[1]: ['BestEffort', 0, 0, unasked],
      names[2]: ['Burstable', 1000, 250, 250 + important_excess], names[3]: ['Guaranteed', 0, 1200, 1100],
      names[4]: ['Burstable', 1000, 400, 390]}
  order: {formula: "(names[:2] if excess > unasked else [names[1], names[0]]) + names[2:]"}
  priority: {one_of: [100000, 250000, 500000]}
  memory: {one_of: [70, 90, 110]}

setup:
  - apply: payments.yaml
  - wait: {healthy: {object: deployment/payments, seconds: 0}}

steps:
  - id: predict
    checks:
      - id: order
        goal: "`order.txt` has the five Pods in the order of their eviction"
        label: Order
        points: 3
        answer: order.txt
        all_of:
          - {equals: "${{ order }}", message: "order.txt should name each of the five Pods once, and nothing else."}
          - {equals: "${{ order }}", in_order: true, message: "That is not the order. The kubelet does not sort by QoS class, or by use alone."}

  - id: protect
    checks:
      - id: same-work
        goal: Only the priority and the resources of `payments` have changed
        guard: true
        unchanged:
          objects: [deployment/payments]
          except:
            - $.spec.template.spec['priorityClassName','priority','resources']
            - $.spec.template.spec.containers[*].resources
      - id: class
        goal: PriorityClass `shop-critical` has the value ${{ priority }}, and is not the default
        object: priorityclass/shop-critical
        all_of:
          - {path: $.value, equals: "${{ priority }}"}
          - {path: $.globalDefault, default: false, equals: false}
      - id: uses-class
        goal: The Pods of `payments` use that PriorityClass
        object: deployment/payments
        path: $.spec.template.spec.priorityClassName
        equals: shop-critical
      - id: memory
        goal: Their memory limit is at least what they use, and at most 256Mi
        needs: [same-work]
        object: deployment/payments
        path: $.spec.template.spec
        all_of:
          # The limit may be the container's, or the Pod's.
          - {path: $..limits.memory, match: any, present: true, message: The Pods of `payments` have no memory limit.}
          - path: $..limits.memory
            match: all
            at_most: 256Mi
            message: The memory limit is {found}. The task allows at most 256Mi.
          - path: $..limits.memory
            match: all
            at_least: ${{ memory }}Mi
            reveal: false
            message: The memory limit is {found}, which is less than the Pod uses. Compare it with `kubectl top pods`.
      - id: stays-up
        goal: The Pods keep running
        guard: true
        needs: [memory]
        healthy: {object: deployment/payments, seconds: 8}
      - id: guaranteed
        goal: Their QoS class is Guaranteed
        needs: [stays-up]
        next_pod: {object: deployment/payments}
        path: $.status.qosClass
        equals: Guaranteed
        hint: Requests must equal limits, for both CPU and memory.

accepted:
  - changes: ["priorityclass/shop-critical preemptionPolicy: *"]
    reason: The task does not say whether these Pods may preempt others.
  - changes: ["deployment/payments *resources.requests*: dropped"]
    reason: A request that is not set is equal to its limit, so the Pod is still Guaranteed.
  - changes: ["deployment/payments *resources.limits.cpu: *", "deployment/payments *resources.limits.memory: lowered"]
    reason: The amount of CPU is free, and the memory is still within the range. The request follows the limit.
