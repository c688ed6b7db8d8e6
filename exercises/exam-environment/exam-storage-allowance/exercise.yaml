format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [quotas, resources, volumes]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.37"]
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Limit Ranges: https://kubernetes.io/docs/concepts/policy/limit-range/
  Limit Storage Consumption: https://kubernetes.io/docs/tasks/administer-cluster/limit-storage-consumption/

values:
  ns: {one_of: [fig-team, fir-team, ginkgo-team]}
  app: {one_of: [archiver, compactor, cataloguer]}
  range: {one_of: [sizes, bounds, object-limits]}
  quota: {one_of: [allowance, totals, team-totals]}
  claim: {one_of: [staging-area, work-area, upload-area]}
  existing: {one_of: [350, 400, 450]}
  most: {one_of: [700, 750]}
  total: {one_of: [900, 950, 1000]}
  request: {one_of: [8, 9, 10]}
  limit: {one_of: [32, 40, 48]}
  # Each Pod requests 16Mi and the default, so three fit. Without the default, five would.
  memory: {one_of: [80, 84]}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: range
    checks:
      - id: defaults
        goal: LimitRange `${{ range }}` sets the default memory request and limit
        object: limitrange/${{ range }}
        path: $.spec.limits[?@.type=='Container']
        message: The LimitRange has no entry with the type `Container`.
        all_of:
          - path: $.defaultRequest.memory
            default: not set
            quantity: ${{ request }}Mi
            message: The default memory request is {found}. The task asks for ${{ request }}Mi.
          - path: $.default.memory
            default: not set
            quantity: ${{ limit }}Mi
            message: The default memory limit is {found}. The task asks for ${{ limit }}Mi.
      - id: claims
        goal: It limits each PersistentVolumeClaim to ${{ most }}Mi
        object: limitrange/${{ range }}
        path: $.spec.limits[?@.type=='PersistentVolumeClaim'].max.storage
        default: not set
        quantity: ${{ most }}Mi
        message: The maximum storage for a PersistentVolumeClaim is {found}. The task asks for ${{ most }}Mi.

  - id: quota
    checks:
      - id: totals
        goal: ResourceQuota `${{ quota }}` limits the storage and the memory requests of the whole namespace
        points: 2
        object: resourcequota/${{ quota }}
        all_of:
          - path: $.spec.hard['requests.storage']
            default: any amount
            quantity: ${{ total }}Mi
            message: The quota allows {found} of storage requests in total. The task asks for ${{ total }}Mi.
          - path: $.spec.hard['requests.memory', 'memory']
            default: any amount
            quantity: ${{ memory }}Mi
            message: The quota allows {found} of memory requests in total. The task asks for ${{ memory }}Mi.
          - path: $.spec['scopes', 'scopeSelector']
            present: false
            message: The quota has a scope. It must count the whole namespace.

  - id: claim
    checks:
      - id: archive-kept
        goal: PersistentVolumeClaim `archive` still has its size
        guard: true
        unchanged: {objects: [persistentvolumeclaim/archive], only: [$.spec.resources], not_recreated: true}
      - id: largest
        goal: PersistentVolumeClaim `${{ claim }}` has the largest size that is allowed
        points: 2
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}
          - {path: $.spec.storageClassName, equals: standard}
          - path: $.spec.resources.requests.storage
            quantity: ${{ total - existing }}Mi
            reveal: false
            message: >-
              The claim requests {found}. Beside `archive`, the largest size that is allowed is
              ${{ total - existing }}Mi.

  - id: scale
    checks:
      - id: template-kept
        goal: The `spec` in the Pod template of `${{ app }}` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ app }}"], only: [$.spec.template.spec]}
      - id: replicas
        goal: "`${{ app }}` has as many Ready Pods as the quota allows, and all have the defaults"
        points: 3
        parts:
          - object: deployment/${{ app }}
            path: $.spec.replicas
            equals: 3
            reveal: false
            message: >-
              The number of replicas is {found}. With the default, each Pod requests ${{ 16 + request }}Mi, so the quota
              allows 3.
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[?@.name=='metrics']
            reveal: false
            all_of:
              - path: $.resources.requests.memory
                default: not set
                quantity: ${{ request }}Mi
                message: >-
                  In one Pod, the memory request of `metrics` is {found}. It must be the default, ${{ request }}Mi. A Pod
                  gets the defaults only when it is created.
              - path: $.resources.limits.memory
                default: not set
                quantity: ${{ limit }}Mi
                message: In one Pod, the memory limit of `metrics` is {found}. It must be the default, ${{ limit }}Mi.

accepted:
  - changes: ["persistentvolumeclaim/archive: touched"]
    reason: The task forbids only deleting and resizing this claim.
