format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [quotas, resources]
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Limit Ranges: https://kubernetes.io/docs/concepts/policy/limit-range/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [quasar, quest, quokka, quarter]}
  app: {one_of: [matcher, pricing, geocoder]}
  # The smallest requests that the ratios allow. The quota holds three such pods, and a little more.
  cpu: {one_of: [15, 20, 25]}
  memory: {one_of: [24, 28, 32]}
  cpu_ratio: {one_of: [4, 5, 8]}
  memory_ratio: {one_of: [2, 3]}
  cpu_limit: {formula: "cpu * cpu_ratio"}
  memory_limit: {formula: "memory * memory_ratio"}
  total_cpu: {formula: "3 * cpu + 5"}
  total_memory: {formula: "3 * memory + 8"}
  scoped: {one_of: [timed-pods, short-lived, with-deadline]}
  timed: {between: [1, 3]}

setup:
  - apply: rules.yaml
  - wait: {object: resourcequota/budget, path: $.status.used.pods}
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: "$.status.conditions[?@.type=='ReplicaFailure']"}

steps:
  - id: fit
    checks:
      - id: rules-kept
        goal: LimitRange `sizes`, ResourceQuota `budget`, and the container's name, image and command are unchanged
        guard: true
        parts:
          - unchanged: {objects: [limitrange/sizes, resourcequota/budget]}
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
      - id: running
        goal: "`${{ app }}` has 2 Ready Pods, both from its current Pod template"
        points: 3
        within: 30
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 2}
          - {path: $.status.readyReplicas, equals: 2, message: "The number of Ready Pods is {found}. The task asks for 2."}
          - path: $.status.updatedReplicas
            equals: 2
            message: The rollout has not finished. Only {found} of 2 Pods are from the current Pod template.
          - {path: $.status.replicas, equals: 2, message: "The rollout has not finished. There are {found} Pods, and not 2."}
        hint: If Pods are refused, the events of the ReplicaSet say why.
      - id: sized
        goal: Their limits are large enough, and their requests and limits obey the LimitRange
        guard: true
        needs: [running]
        within: 5
        parts:
          - object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].resources
            all_of:
              - path: $.limits.cpu
                at_least: ${{ cpu_limit }}m
                at_most: 250m
                message: A Pod's CPU limit is {found}. The task asks for at least ${{ cpu_limit }}m, and LimitRange `sizes` allows at most 250m.
              - path: $.limits.memory
                at_least: ${{ memory_limit }}Mi
                at_most: 128Mi
                message: A Pod's memory limit is {found}. The task asks for at least ${{ memory_limit }}Mi, and LimitRange `sizes` allows at most 128Mi.
              - path: $.requests.cpu
                at_least: ${{ cpu }}m
                reveal: false
                message: A Pod requests {found} of CPU. The ratio in LimitRange `sizes` needs a larger request.
              - path: $.requests.memory
                at_least: ${{ memory }}Mi
                reveal: false
                message: A Pod requests {found} of memory. The ratio in LimitRange `sizes` needs a larger request.
          # A limit that the template leaves out comes from the LimitRange.
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0].resources.limits
            default: {}
            all_of:
              - {path: $.cpu, default: 250m, at_least: "${{ cpu_limit }}m"}
              - {path: $.memory, default: 128Mi, at_least: "${{ memory_limit }}Mi"}

  - id: room
    checks:
      - id: one-more
        goal: The cluster would accept one more Pod of `${{ app }}`
        points: 2
        needs: [fit/rules-kept, fit/sized]
        within: 15
        next_pod: {object: "deployment/${{ app }}"}
        path: $.spec.containers[0].resources.requests
        all_of:
          - path: $.cpu
            at_most: ${{ total_cpu // 3 }}m
            reveal: false
            message: A new Pod requests {found} of CPU. Three such Pods need more than the quota's ${{ total_cpu }}m.
          - path: $.memory
            at_most: ${{ total_memory * 1048576 // 3 }}
            reveal: false
            message: A new Pod requests {found} of memory. Three such Pods need more than the quota's ${{ total_memory }}Mi.

  - id: scope
    checks:
      - id: quota
        goal: ResourceQuota `${{ scoped }}` limits the number of Pods that have a deadline, and counts no others
        points: 2
        object: resourcequota/${{ scoped }}
        all_of:
          - path: $.spec.hard['pods','count/pods']
            default: any number of
            quantity: ${{ timed }}
            message: The quota allows {found} Pods. The task asks for ${{ timed }}.
          - path: $.spec['scopes','scopeSelector'][*]
            present: true
            message: The quota has no scope, so it counts every Pod. It must count only Pods that have `activeDeadlineSeconds`.
          - path: $.spec.scopes[*]
            match: all
            default: Terminating
            equals: Terminating
            reveal: false
            message: With the scope `{found}`, the quota does not count exactly the Pods that have `activeDeadlineSeconds`.
          - path: $.spec.scopeSelector.matchExpressions[*].scopeName
            match: all
            default: Terminating
            equals: Terminating
            reveal: false
            message: With the scope `{found}`, the quota does not count exactly the Pods that have `activeDeadlineSeconds`.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects the name, image and command of the container, and no other field.
  - changes:
      - "deployment/${{ app }} spec.template.spec.containers[app].resources.limits.*: lowered"
      - "deployment/${{ app }} spec.template.spec.containers[app].resources.requests.memory: lowered"
    reason: The limits are still at least the task's minimum, and the cluster still accepts a third Pod.
