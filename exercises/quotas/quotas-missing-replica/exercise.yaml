format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [quotas, debugging]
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
        goal: "`exhausted.txt` names what had run out"
        label: What has run out
        answer: exhausted.txt
        equals: ${{ tight }}
        message: That is not the entry that kept the third pod out. Give its whole name, as the quota spells it.

  - id: fit
    checks:
      - id: quota-kept
        goal: ResourceQuota `budget` is as it was, and is not overdrawn
        guard: true
        within: 10
        object: resourcequota/budget
        all_of:
          - path: $.spec
            equals:
              hard:
                pods: "5"
                requests.cpu: ${{ total_cpu }}m
                requests.memory: ${{ total_memory }}Mi
                limits.memory: ${{ total_limit }}Mi
            message: ResourceQuota `budget` has been changed.
          - path: $.status.used
            message: The pods hold more than the quota allows.
            all_of:
              - {path: "$['requests.cpu']", at_most: "${{ total_cpu }}m"}
              - {path: "$['requests.memory']", at_most: "${{ total_memory }}Mi"}
              - {path: "$['limits.memory']", at_most: "${{ total_limit }}Mi"}
      - id: three
        goal: "`${{ app }}` has 3 Ready pods, all of its current template"
        points: 3
        within: 30
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 3}
          - {path: $.status.readyReplicas, default: 0, equals: 3, message: "Ready pods: {found} of 3."}
          - path: $.status.updatedReplicas
            default: 0
            equals: 3
            message: "The rollout has not finished. Pods of the current template: {found} of 3."
      - id: big-enough
        goal: Each has at least what the application needs
        guard: true
        needs: [three]
        within: 5
        object: pods
        path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].resources
        all_of:
          - {path: $.requests.cpu, at_least: 15m}
          - {path: $.requests.memory, at_least: 16Mi}
          - {path: $.limits.memory, at_least: 48Mi}
