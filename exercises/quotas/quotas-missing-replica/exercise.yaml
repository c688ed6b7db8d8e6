format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [quotas, debugging]
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [quail, quill, quilt, quiver]}
  app: {one_of: [invoicer, dispatcher, renderer]}
  tight: {one_of: [requests.cpu, requests.memory, limits.memory]}
  total_cpu: {one_of: [60, 72, 84]}
  total_memory: {one_of: [72, 84, 96]}
  total_limit: {one_of: [216, 240, 288]}
  # Two pods use up the tight resource, and half of each other one.
  cpu: {formula: "total_cpu // (2 if tight == 'requests.cpu' else 4)"}
  memory: {formula: "total_memory // (2 if tight == 'requests.memory' else 4)"}
  limit: {formula: "total_limit // (2 if tight == 'limits.memory' else 4)"}

setup:
  - apply: quota.yaml
  - wait: {object: resourcequota/budget, path: $.status.used.pods}
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 2}

steps:
  - id: cause
    checks:
      - id: resource
        goal: "`exhausted.txt` names the quota entry that was used up"
        label: The quota entry that is used up
        answer: exhausted.txt
        equals: ${{ tight }}
        message: "`{found}` is not the entry that blocked the third Pod. Give the full name, exactly as it is in the quota."
        hint: "Read the events in `kubectl -n ${{ namespace }} describe replicaset`."

  - id: fit
    checks:
      - id: quota-kept
        goal: ResourceQuota `budget` is unchanged, and the Pods do not exceed it
        guard: true
        within: 10
        parts:
          - unchanged: {objects: [resourcequota/budget]}
          - object: resourcequota/budget
            path: $.status.used
            all_of:
              - {path: "$['requests.cpu']", at_most: "${{ total_cpu }}m"}
              - {path: "$['requests.memory']", at_most: "${{ total_memory }}Mi"}
              - {path: "$['limits.memory']", at_most: "${{ total_limit }}Mi"}
      - id: container-kept
        goal: The container keeps its name, image and command
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
      - id: three
        goal: "`${{ app }}` has 3 Ready Pods, all from its current Pod template"
        points: 3
        within: 30
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 3}
          - {path: $.status.readyReplicas, equals: 3, message: "The number of Ready Pods is {found}. The task asks for 3. If Pods are refused, the events of the ReplicaSet say why."}
          - path: $.status.updatedReplicas
            equals: 3
            message: The rollout has not finished. Only {found} of 3 Pods are from the current Pod template.
          - {path: $.status.replicas, equals: 3, message: "The rollout has not finished. There are {found} Pods, and not 3."}
          - path: $.spec.template.spec.containers[0].resources
            all_of:
              - path: $.requests.cpu
                default: 0
                at_most: ${{ total_cpu // 3 }}m
                reveal: false
                message: The Pod template requests {found} of CPU. Three such Pods need more than the quota's ${{ total_cpu }}m.
              - path: $.requests.memory
                default: 0
                at_most: ${{ total_memory // 3 }}Mi
                reveal: false
                message: The Pod template requests {found} of memory. Three such Pods need more than the quota's ${{ total_memory }}Mi.
              - path: $.limits.memory
                default: 0
                at_most: ${{ total_limit // 3 }}Mi
                reveal: false
                message: The Pod template has a memory limit of {found}. Three such Pods need more than the quota's ${{ total_limit }}Mi.
      - id: big-enough
        goal: Each Pod has at least what the application needs
        guard: true
        needs: [three]
        within: 5
        parts:
          # An amount that the template leaves out may come from a default. The Pods show it.
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0].resources
            all_of:
              - {path: $.requests.cpu, default: 15m, at_least: 15m}
              - {path: $.requests.memory, default: 16Mi, at_least: 16Mi}
              - {path: $.limits.memory, default: 48Mi, at_least: 48Mi}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].resources
            all_of:
              - {path: $.requests.cpu, at_least: 15m}
              - {path: $.requests.memory, at_least: 16Mi}
              - {path: $.limits.memory, at_least: 48Mi}

accepted:
  - changes:
      - "deployment/${{ app }} spec.template.spec.containers[app].resources.*: raised"
      - "deployment/${{ app }} spec.template.spec.containers[app].resources.*: lowered"
    reason: Any amount from the task's minimum to a third of the quota is right.
  - changes: ["deployment/${{ app }} spec.strategy*"]
    reason: The strategy is only one way to finish the rollout. The task does not ask for it.
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects the name, image and command of the container, and no other field.
