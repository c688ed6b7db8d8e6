format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [resources]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "nginx:1.27"]

values:
  ns: {one_of: [raven, reed, ridge, river]}
  pod: {one_of: [brochure, landing, gallery]}
  steady: {one_of: [ledger, tills, bookings]}
  spare: {one_of: [sweeper, sampler, tidier]}
  cpu: {one_of: [10, 15, 20]}
  memory: {one_of: [20, 24, 28]}
  cpu_limit: {one_of: [200, 250, 300]}
  memory_limit: {one_of: [96, 112, 128]}
  steady_cpu: {one_of: [40, 50, 60]}
  steady_memory: {one_of: [32, 40, 48]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}

steps:
  - id: burstable
    checks:
      - id: amounts
        goal: Pod `${{ pod }}` has the image, the requests and the limits
        object: pod/${{ pod }}
        path: $.spec.containers[0]
        all_of:
          - {path: $.image, image: "nginx:1.27"}
          - {path: $.resources.requests.cpu, quantity: "${{ cpu }}m"}
          - {path: $.resources.requests.memory, quantity: "${{ memory }}Mi"}
          - {path: $.resources.limits.cpu, quantity: "${{ cpu_limit }}m"}
          - {path: $.resources.limits.memory, quantity: "${{ memory_limit }}Mi"}
      - id: runs
        goal: It runs
        needs: [amounts]
        healthy: {object: "pod/${{ pod }}", seconds: 0}

  - id: guaranteed
    checks:
      - id: kept
        goal: "`${{ steady }}` keeps its init container, and the limits of `app`"
        guard: true
        object: deployment/${{ steady }}
        path: $.spec.template.spec
        all_of:
          - path: $.initContainers[0]
            message: The init container is gone.
          - {path: "$.containers[?@.name=='app'].resources.limits.cpu", quantity: "${{ steady_cpu }}m"}
          - {path: "$.containers[?@.name=='app'].resources.limits.memory", quantity: "${{ steady_memory }}Mi"}
      - id: class
        goal: Its running pod is Guaranteed
        points: 2
        within: 25
        object: pods
        path: $[?@.metadata.labels.app=='${{ steady }}' && !@.metadata.deletionTimestamp]
        all_of:
          - {path: $.status.qosClass, equals: Guaranteed, message: "`${{ steady }}` has a pod of class {found}."}
          - {path: $.status.phase, equals: Running, reveal: false,
             message: "`${{ steady }}` has a pod that is {found}."}

  - id: best-effort
    checks:
      - id: class
        goal: The running pod of `${{ spare }}` is BestEffort
        points: 2
        within: 20
        object: pods
        path: $[?@.metadata.labels.app=='${{ spare }}' && !@.metadata.deletionTimestamp]
        all_of:
          - {path: $.status.qosClass, equals: BestEffort, message: "`${{ spare }}` has a pod of class {found}."}
          - {path: $.status.phase, equals: Running, reveal: false, message: "`${{ spare }}` has a pod that is {found}."}
