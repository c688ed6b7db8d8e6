format: 1
difficulty: practice
minutes: 10
activity: build
competencies: [workloads, debugging]
docs:
  Specifying a Disruption Budget for your Application: https://kubernetes.io/docs/tasks/run-application/configure-pdb/
  Safely Drain a Node: https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/
namespace: ckad-obs
requires: {nodes: 2, cluster_changes: true}
images: ["lab.test/app:v1"]

setup:
  - apply: workloads.yaml
  - wait: {healthy: {object: deployment/api, seconds: 0}}
  - wait:
      object: pods
      path: $[?@.metadata.labels.app=='api' && @.spec.nodeName=='worker-2']
      count: 2

steps:
  - id: budget
    checks:
      - id: replicas
        goal: "`api` still has 3 replicas, and both Deployments are unchanged"
        guard: true
        unchanged: {objects: [deployment/api, deployment/reports]}
      - id: exists
        goal: PodDisruptionBudget `api-pdb` exists
        points: 0
        object: pdb/api-pdb
      - id: selects-pods
        goal: It selects the Pods of `api`, and no others
        needs: [exists, replicas]
        object: pdb/api-pdb
        all_of:
          - path: $.spec.selector
          - path: $.spec.selector
            selects: {app: api, tier: backend, pod-template-hash: next}
            message: The selector `{found}` does not select every Pod that `api` creates, now and in later rollouts.
          - path: $.spec.selector
            not: {selects: {app: reports, tier: backend, pod-template-hash: next}}
            message: The selector `{found}` also selects the Pods of `reports`. It must select only those of `api`.
      - id: one-at-a-time
        goal: It allows exactly one eviction at a time
        needs: [selects-pods]
        points: 2
        within: 5
        parts:
          - object: pdb/api-pdb
            path: $.status.desiredHealthy
            equals: 2
            reveal: false
            message: The budget keeps {found} of the 3 Pods available. To allow exactly one eviction, it must keep 2. Percentages are rounded up.
          - object: pdb
            not:
              path: $[?@.metadata.name!='api-pdb'].spec.selector
              match: any
              selects: {app: api, tier: backend}
            message: Another budget also selects the Pods of `api`. A Pod with two budgets cannot be evicted at all.

  - id: drain
    checks:
      - id: cordoned
        goal: "`worker-2` takes no new pods"
        object: node/worker-2
        path: $.spec.unschedulable
        equals: true
        message: Node worker-2 is not cordoned, so new Pods can still be scheduled on it.
      - id: emptied
        goal: No Pod is left on `worker-2`
        needs: [cordoned]
        object: pods
        path: $[?@.spec.nodeName=='worker-2' && !@.metadata.deletionTimestamp]
        count: 0
        message: "Pods still on worker-2: {found}. A cordon stops new Pods from being scheduled, but does not move running ones."
      - id: available
        goal: All Pods of `api` are Ready
        guard: true
        needs: [emptied, budget/replicas]
        healthy: {object: deployment/api, seconds: 0}

accepted:
  - changes: ["*/api-pdb spec.maxUnavailable: lowered*"]
    reason: A percentage is rounded up, so any from 1% to 33% of 3 Pods allows one eviction.
