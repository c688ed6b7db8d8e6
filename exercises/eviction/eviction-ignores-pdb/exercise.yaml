format: 1
difficulty: practice
minutes: 10
competencies: [workloads, debugging]
beyond_exam: true
namespace: shop
requires:
  cluster_changes: true
  node_disk_mib: 256
  kubelet: {evictionPressureTransitionPeriod: 5s, nodeStatusUpdateFrequency: 1s}
images: ["lab.test/app:v1"]
pictures: [pressure]

setup:
  - apply: sessions.yaml
  - wait: {object: pdb/sessions, path: $.status.currentHealthy, equals: 2}

steps:
  - id: drain
    checks:
      - id: refusal
        goal: "`drain.txt` holds the budget's refusal"
        file: drain.txt
        format: text
        contains: violate the pod's disruption budget
        reveal: false
        message: drain.txt does not say that an eviction was refused. kubectl writes that to standard error.

  - id: pressure
    checks:
      - id: budget-kept
        goal: The budget is as it was
        guard: true
        object: pdb/sessions
        all_of:
          - {path: $.spec.minAvailable, equals: 2}
          - {path: $.spec.selector, selects: {app: sessions}}
      - id: evicted
        goal: The kubelet has evicted a pod of `sessions`
        points: 2
        object: pods
        path: "$[?@.metadata.labels.app=='sessions' && search(@.status.message, 'low on resource')]"
        message: No pod of `sessions` has been evicted for node pressure, or the evicted pods have been deleted.
      - id: reason
        goal: "`reason.txt` has the reason of its `DisruptionTarget` condition"
        label: Reason
        answer: reason.txt
        matches: ^(reason:\s*)?TerminationByKubelet$

  - id: recover
    checks:
      - id: uncordoned
        goal: "`worker-1` is not cordoned"
        needs: [pressure/evicted]
        object: node/worker-1
        path: $.spec.unschedulable
        equals: false
        message: Node worker-1 is still cordoned.
      - id: running
        goal: Both replicas run again
        needs: [uncordoned]
        within: 50
        object: deployment/sessions
        all_of:
          - {path: $.spec.replicas, equals: 2}
          - {path: $.status.readyReplicas, equals: 2}
        hint: Is the node still under pressure?
