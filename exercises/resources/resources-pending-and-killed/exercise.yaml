format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [resources, debugging]
docs:
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Assign Memory Resources to Containers and Pods: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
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
      - id: rest-kept
        goal: Only the CPU and memory requests of `${{ waiting }}` have changed
        guard: true
        unchanged:
          objects: ["deployment/${{ waiting }}"]
          except: ["$.spec.template.spec.containers[*].resources.requests['cpu','memory']"]
      - id: meant
        goal: "`${{ waiting }}` has the same numbers in its requests, with the correct units"
        object: deployment/${{ waiting }}
        path: $.spec.template.spec.containers[0].resources.requests
        all_of:
          - path: $.cpu
            default: not set
            quantity: 10m
            reveal: false
            message: The CPU request is {found}. It was 10m, which was correct and must stay.
          - path: $.memory
            default: not set
            reveal: false
            any_of:
              - {quantity: "${{ request }}Mi"}
              - {quantity: "${{ request }}M"}
            message: The memory request is {found}. It must keep the number ${{ request }}, in a unit that fits a small program.
      - id: runs
        goal: It runs
        healthy: {object: "deployment/${{ waiting }}", seconds: 0}

  - id: killed
    checks:
      - id: rest-kept
        goal: In `${{ dying }}`, only the resources of the container that was killed have changed
        guard: true
        unchanged:
          objects: ["deployment/${{ dying }}"]
          except: ["$.spec.template.spec.containers[?@.name=='${{ parts[0] }}'].resources"]
      - id: sized
        goal: The container that was killed requests enough memory for its data, and has a limit of at most 128Mi
        object: deployment/${{ dying }}
        path: $.spec.template.spec.containers[?@.name=='${{ parts[0] }}'].resources
        all_of:
          - {path: $.limits.memory, at_most: 128Mi}
          - path: $.limits.memory
            at_least: ${{ takes }}Mi
            reveal: false
            message: Its memory limit is {found}, which is less than the size of its data in `MEMORY_MIB`.
          # A request that is left out becomes equal to the limit.
          - path: $.requests.memory
            default: ${{ takes }}Mi
            at_least: ${{ takes }}Mi
            reveal: false
            message: Its memory request is {found}. It must be at least the size of its data in `MEMORY_MIB`.
      - id: stays-up
        goal: "`${{ dying }}` keeps running, with no more restarts"
        points: 2
        healthy: {object: "deployment/${{ dying }}", seconds: 8}

accepted:
  - changes:
      - "deployment/${{ dying }} spec.template.spec.containers[${{ parts[0] }}].resources.*.memory: lowered"
    reason: The request is still above the size of the data, and the limit still leaves enough for the program.
  - changes: ["deployment/${{ dying }} spec.template.spec.containers[${{ parts[0] }}].resources.requests.memory: dropped"]
    reason: A request that is left out becomes equal to the limit, which is large enough.
