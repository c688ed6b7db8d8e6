format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [quotas, resources]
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
        goal: LimitRange `sizes` and ResourceQuota `budget` are as they were
        guard: true
        run: {script: kubectl get limitrange/sizes resourcequota/budget -o json, format: json}
        message: LimitRange `sizes`, or ResourceQuota `budget`, is missing.
        all_of:
          - path: $.items[0].spec.limits[0]
            reveal: false
            all_of:
              - {path: $.min.cpu, quantity: 10m}
              - {path: $.min.memory, quantity: 16Mi}
              - {path: $.max.cpu, quantity: 250m}
              - {path: $.max.memory, quantity: 128Mi}
              - {path: $.maxLimitRequestRatio.cpu, quantity: "${{ cpu_ratio }}"}
              - {path: $.maxLimitRequestRatio.memory, quantity: "${{ memory_ratio }}"}
            message: LimitRange `sizes` has been changed.
          - path: $.items[1].spec
            equals:
              hard: {pods: "6", requests.cpu: "${{ total_cpu }}m", requests.memory: "${{ total_memory }}Mi"}
            message: ResourceQuota `budget` has been changed.
      - id: running
        goal: "`${{ app }}` has 2 Ready pods, both of its current template"
        points: 3
        within: 30
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 2}
          - {path: $.status.readyReplicas, default: 0, equals: 2, message: "Ready pods: {found} of 2."}
          - path: $.status.updatedReplicas
            default: 0
            equals: 2
            message: "The rollout has not finished. Pods of the current template: {found} of 2."
      - id: sized
        goal: Their limits are enough, and their requests obey the LimitRange
        guard: true
        needs: [running]
        within: 5
        object: pods
        path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].resources
        all_of:
          - {path: $.limits.cpu, at_least: "${{ cpu_limit }}m"}
          - {path: $.limits.memory, at_least: "${{ memory_limit }}Mi"}
          - {path: $.requests.cpu, at_least: "${{ cpu }}m", reveal: false}
          - {path: $.requests.memory, at_least: "${{ memory }}Mi", reveal: false}

  - id: room
    checks:
      - id: one-more
        goal: One more pod of `${{ app }}` would be admitted
        points: 2
        needs: [fit/rules-kept, fit/sized]
        within: 15
        run:
          script: |
            pod=$(kubectl get deployment ${{ app }} -o json |
              jq '{apiVersion: "v1", kind: "Pod", metadata: {name: "dry-run-trial"}, spec: .spec.template.spec}')
            if said=$(kubectl create --dry-run=server -f - <<<"$pod" 2>&1); then
              echo admitted
            else
              echo "${said##*forbidden: }"
            fi
        equals: admitted
        message: "A dry run of a third pod was refused: {found}"

  - id: scope
    checks:
      - id: quota
        goal: ResourceQuota `${{ scoped }}` caps the pods that have a deadline, and no others
        points: 2
        object: resourcequota/${{ scoped }}
        all_of:
          - path: $.spec.hard['pods','count/pods']
            quantity: ${{ timed }}
            message: The quota does not cap the number of pods at ${{ timed }}.
          - path: $.spec
            all_of:
              - any_of:
                  - {path: "$.scopes[0]", present: true}
                  - {path: "$.scopeSelector.matchExpressions[0]", present: true}
              - {path: "$.scopes[?@!='Terminating']", present: false}
              - {path: "$.scopeSelector.matchExpressions[?@.scopeName!='Terminating']", present: false}
            reveal: false
            message: The quota does not count exactly those pods that have `activeDeadlineSeconds`.
