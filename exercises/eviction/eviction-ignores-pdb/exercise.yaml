format: 1
difficulty: practice
minutes: 10
competencies: [workloads, debugging]
docs:
  Disruptions: https://kubernetes.io/docs/concepts/workloads/pods/disruptions/
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  API-initiated Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/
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
        goal: "`drain.txt` shows that the budget refused an eviction"
        file: drain.txt
        format: text
        contains: violate the pod's disruption budget
        reveal: false
        message: drain.txt does not say that an eviction was refused. kubectl writes that message to standard error.

  - id: pressure
    checks:
      - id: budget-kept
        goal: The PodDisruptionBudget and the Deployment are unchanged
        guard: true
        unchanged: {objects: [pdb/sessions, deployment/sessions]}
      - id: evicted
        goal: The kubelet has evicted a Pod of `sessions`
        points: 2
        object: pods
        path: "$[?@.metadata.labels.app=='sessions' && search(@.status.message, 'low on resource')]"
        message: The namespace has no Pod of `sessions` that the kubelet evicted for node pressure. Fill the disk, wait, and keep the evicted Pods.
      - id: reason
        goal: "`reason.txt` has the reason of its `DisruptionTarget` condition"
        label: Reason
        answer: reason.txt
        matches: ^(reason:\s*)?TerminationByKubelet$
        hint: "Read the condition in a Pod that the kubelet evicted. Look with: `kubectl -n shop get pods --field-selector=status.phase=Failed -o yaml`"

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
        goal: The node has no disk pressure, and both replicas run again
        needs: [uncordoned]
        within: 50
        parts:
          - object: node/worker-1
            path: $.status.conditions[?@.type=='DiskPressure' && @.status=='True']
            present: false
            message: Node worker-1 still has disk pressure. Is the file that filled its disk still there?
          - object: deployment/sessions
            path: $.status.readyReplicas
            equals: 2
            message: "Ready Pods of `sessions`: {found}. The task asks for 2."
          - run: {script: "ssh worker-1 'stat -c %s /var/tmp/ballast 2>/dev/null || echo 0' || exit 127", format: json}
            equals: 0
            reveal: false
            message: The file /var/tmp/ballast is still on worker-1, with {found} bytes. Delete it.

accepted:
  - changes: ["drain.txt: first line dropped", "drain.txt: last line dropped", "drain.txt: line added"]
    reason: kubectl repeats the refusal until its timeout, so the lines vary. The file still shows the refusal.
