format: 1
difficulty: exam
minutes: 15
competencies: [resources, monitoring]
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
        goal: "`order.txt` has the five pods in the order of their eviction"
        label: Order
        points: 3
        answer: order.txt
        all_of:
          - {equals: "${{ order }}", message: "order.txt should name each of the five pods once, and nothing else."}
          - {equals: "${{ order }}", in_order: true, message: "That is not the order. The kubelet does not sort by QoS class, or by use alone."}

  - id: protect
    checks:
      - id: same-work
        goal: "`payments` does the same work"
        guard: true
        object: deployment/payments
        path: $.spec.template.spec.containers[0].env[?@.name=='MEMORY_MIB'].value
        equals: ${{ memory }}
      - id: class
        goal: PriorityClass `shop-critical` has its value, and is not the default
        object: priorityclass/shop-critical
        all_of:
          - {path: $.value, equals: "${{ priority }}"}
          - {path: $.globalDefault, default: false, equals: false}
      - id: uses-class
        goal: The pods of `payments` have that class
        object: deployment/payments
        path: $.spec.template.spec.priorityClassName
        equals: shop-critical
      - id: memory
        goal: They have no less memory than they use, and no more than 256Mi
        needs: [same-work]
        object: deployment/payments
        any_of:
          - {path: "$.spec.template.spec.containers[0].resources.limits.memory", at_least: "${{ memory }}Mi", at_most: 256Mi}
          - {path: $.spec.template.spec.resources.limits.memory, at_least: "${{ memory }}Mi", at_most: 256Mi}
        reveal: false
      - id: stays-up
        goal: They stay up
        guard: true
        needs: [memory]
        healthy: {object: deployment/payments, seconds: 8}
      - id: guaranteed
        goal: They are Guaranteed
        needs: [stays-up]
        object: pods
        path: $[?@.metadata.labels.app=='payments' && @.status.phase=='Running' && !@.metadata.deletionTimestamp].status.qosClass
        equals: Guaranteed
        hint: CPU counts too.
