format: 1
difficulty: practice
minutes: 10
competencies: [debugging, resources]
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  Assign Memory Resources to Containers and Pods: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
beyond_exam: true
namespace: shop
requires:
  kubelet: {volumeStatsAggPeriod: 2s}
images: ["lab.test/app:v1"]
pictures: [timeline]

values:
  pods: {shuffle: [basket, mailer, search]}
  causes: {formula: "{pods[0]: 'OOMKilled', pods[1]: 'Evicted', pods[2]: 'neither'}"}

setup:
  - apply: pods.yaml
  - wait: {object: "pod/${{ pods[0] }}", path: "$.status.containerStatuses[0].lastState.terminated.reason", equals: OOMKilled}
  - wait: {object: "pod/${{ pods[2] }}", path: "$.status.containerStatuses[0].lastState.terminated.exitCode", equals: 137}
  - wait: {object: "pod/${{ pods[1] }}", path: $.status.reason, equals: Evicted, within: 120}

steps:
  - id: classify
    checks:
      - id: basket
        goal: "`basket.txt` has the cause for this Pod"
        label: basket
        answer: basket.txt
        equals: ${{ causes.basket }}
        hint: &describe "The exit code does not show the cause. Look with: `kubectl -n shop describe pods`"
      - id: mailer
        goal: "`mailer.txt` has the cause for this Pod"
        label: mailer
        answer: mailer.txt
        equals: ${{ causes.mailer }}
        hint: *describe
      - id: search
        goal: "`search.txt` has the cause for this Pod"
        label: search
        answer: search.txt
        equals: ${{ causes.search }}
        hint: *describe

  - id: mend
    checks:
      - id: same-work
        goal: The Pod that needs memory has the same image, command and environment variables
        guard: true
        needs: [classify/basket, classify/mailer, classify/search]
        object: pod/${{ pods[0] }}
        path: $.spec.containers[0]
        all_of:
          - {path: $.image, image: "lab.test/app:v1"}
          - {path: $.command, present: false}
          - {path: $.args, present: false}
          - {path: "$.env[?@.name=='MEMORY_MIB'].value", equals: 180}
          - {path: "$.env[?@.name=='SHUTDOWN'].value", equals: ignore}
          - {path: "$.env[*]", count: 2, message: "The container has {found} environment variables. It had 2, and they must not change."}
          - {path: $.envFrom, present: false}
      - id: limit
        goal: Its memory limit is enough, and at most 400Mi
        needs: [same-work]
        object: pod/${{ pods[0] }}
        path: $.spec.containers[0].resources.limits.memory
        all_of:
          - at_least: 181Mi
            reveal: false
            message: The memory limit is {found}. The container needs a little more than its `MEMORY_MIB` variable says.
          - at_most: 400Mi
      - id: stays-up
        goal: It keeps running
        needs: [limit]
        points: 2
        healthy: {object: "pod/${{ pods[0] }}", seconds: 10}

accepted:
  - changes: ["pod/*: touched"]
    reason: The task protects only the name, image, command and environment variables of one Pod.
  - changes: ["pod/${{ pods[0] }} *.limits.memory: lowered"]
    reason: The limit is still well above what the container uses.
