format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [resources, multi-container, volumes]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Resource Management for Pods and Containers:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/

values:
  ns: {one_of: [olive-team, pine-team, poplar-team]}
  app: {one_of: [thumbnails, transcoder, previews]}
  cpu: {one_of: [15, 20, 25]}
  memory: {one_of: [20, 24, 28]}
  limit: {one_of: [64, 80, 96]}
  side_cpu: {one_of: [40, 45, 50]}
  side_memory: {one_of: [18, 22, 26]}
  disk: {one_of: [300, 400, 500]}
  volume: {one_of: [150, 200, 250]}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: worker
    checks:
      - id: amounts
        goal: Container `worker` runs with the requests and the memory limit
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='worker'].resources
            all_of:
              - {path: $.requests.cpu, quantity: "${{ cpu }}m"}
              - {path: $.requests.memory, quantity: "${{ memory }}Mi"}
              - {path: $.limits.memory, quantity: "${{ limit }}Mi"}
          - &ready
            healthy: {object: "deployment/${{ app }}", seconds: 0}
      - id: no-cpu-limit
        goal: Container `worker` has no CPU limit
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='worker']
        all_of:
          - {path: $.resources.limits.cpu, present: false}

  - id: sidecar
    checks:
      - id: still-a-sidecar
        goal: Only the resources of `shipper` have changed
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          only: ["$.spec.template.spec.initContainers[?@.name=='shipper']"]
          except: ["$.spec.template.spec.initContainers[*].resources"]
      - id: amounts
        goal: Container `shipper` runs with requests that equal its limits
        points: 2
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='shipper'].resources
            all_of:
              - {path: $.limits.cpu, quantity: "${{ side_cpu }}m"}
              - {path: $.limits.memory, quantity: "${{ side_memory }}Mi"}
              # A request that is left out takes the value of its limit.
              - {path: $.requests.cpu, default: "${{ side_cpu }}m", quantity: "${{ side_cpu }}m"}
              - {path: $.requests.memory, default: "${{ side_memory }}Mi", quantity: "${{ side_memory }}Mi"}
          - *ready

  - id: disk
    checks:
      - id: container
        goal: Container `worker` runs with an ephemeral storage limit of ${{ disk }}Mi
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='worker'].resources.limits['ephemeral-storage']
            quantity: ${{ disk }}Mi
          - *ready
      - id: volume
        goal: Volume `scratch` is limited to ${{ volume }}Mi
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.volumes[?@.name=='scratch'].emptyDir.sizeLimit
            quantity: ${{ volume }}Mi
          - *ready

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: Outside container `shipper`, the task prescribes only requests and limits.
  - changes:
      - "deployment/${{ app }} *shipper].resources.requests: dropped"
      - "deployment/${{ app }} *shipper].resources.requests.*: dropped"
    reason: A request that is left out takes the value of its limit, so the Pod is the same.
