format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [resources, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "lab.test/app:v1"]

values:
  ns: {one_of: [robin, rowan, rapids, ravine]}
  waiting: {one_of: [exporter, courier, importer]}
  dying: {one_of: [lookup, atlas, glossary]}
  parts: {shuffle: [index, cache, loader]}
  request: {one_of: [20, 24, 28]}
  takes: {one_of: [44, 48, 56]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[*].status.conditions[?@.reason=='Unschedulable']", match: any, present: true}
  - wait:
      object: pods
      path: $[*].status.containerStatuses[*]..terminated.reason
      match: any
      equals: OOMKilled
      within: 90

steps:
  - id: pending
    checks:
      - id: meant
        goal: "`${{ waiting }}` has the requests that its author meant"
        object: deployment/${{ waiting }}
        path: $.spec.template.spec.containers[0].resources.requests
        message: The container has no requests.
        all_of:
          - {path: $.cpu, quantity: 10m, reveal: false,
             message: "The CPU request was right, and has been changed or removed."}
          - path: $.memory
            message: The requests do not have the author's numbers, each in a sensible unit.
            reveal: false
            any_of:
              - {quantity: "${{ request }}Mi"}
              - {quantity: "${{ request }}M"}
      - id: runs
        goal: It runs
        within: 20
        object: deployment/${{ waiting }}
        path: $.status.readyReplicas
        default: 0
        at_least: 1
        message: "`${{ waiting }}` has no Ready pod."

  - id: killed
    checks:
      - id: rest-kept
        goal: Both containers of `${{ dying }}` do the same work, and the sound one keeps its resources
        guard: true
        object: deployment/${{ dying }}
        path: $.spec.template.spec
        all_of:
          - path: $.containers[?@.name=='${{ parts[0] }}']
            message: A container is missing, or its image, command or environment has changed.
            all_of:
              - {path: $.image, image: "lab.test/app:v1"}
              - {path: $.commandLine, equals: ""}
              - {path: "$.env[?@.name=='MEMORY_MIB'].value", equals: "${{ takes }}"}
          - path: $.containers[?@.name=='${{ parts[1] }}'].resources
            equals: {requests: {memory: 16Mi}, limits: {memory: 32Mi}}
            message: The container that was not being killed is missing, or its resources have changed.
      - id: sized
        goal: The container that was killed requests what it takes, and has a limit of at most 128Mi
        object: deployment/${{ dying }}
        path: $.spec.template.spec.containers[?@.name=='${{ parts[0] }}'].resources
        all_of:
          - path: $.limits.memory
            at_least: ${{ takes }}Mi
            at_most: 128Mi
            reveal: false
            message: Its memory limit is missing, too small for it, or above 128Mi.
          - message: Its memory request is less than it takes.
            any_of:
              - {path: $.requests.memory, at_least: "${{ takes }}Mi", reveal: false}
              - {path: $.requests.memory, present: false}
      - id: stays-up
        goal: "`${{ dying }}` stays up"
        points: 2
        healthy: {object: "deployment/${{ dying }}", seconds: 8}
