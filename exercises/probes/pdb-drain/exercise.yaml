format: 1
difficulty: practice
minutes: 10
activity: build
competencies: [workloads, debugging]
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
        goal: "`api` still asks for 3 replicas"
        guard: true
        object: deployment/api
        path: $.spec.replicas
        equals: 3
      - id: exists
        goal: PodDisruptionBudget `api-pdb` exists
        points: 0
        object: pdb/api-pdb
      - id: selects-pods
        goal: It covers the pods of `api`, and no others
        needs: [exists, replicas]
        object: pdb/api-pdb
        all_of:
          - path: $.status.expectedPods
            at_least: 3
            message: The budget covers {found} pods, and `api` has 3. Compare its selector with the pods' labels.
          - path: $.spec.selector
            not: {selects: {app: reports, tier: backend}}
            message: The budget also covers the pods of `reports`, so one of those could use up what is meant for `api`.
      - id: one-at-a-time
        goal: It lets exactly one pod go at a time
        needs: [selects-pods]
        points: 2
        object: pdb/api-pdb
        path: $.status.desiredHealthy
        equals: 2
        message: The budget keeps {found} of the 3 pods up, which does not let exactly one go. Percentages round up.

  - id: drain
    checks:
      - id: cordoned
        goal: "`worker-2` takes no new pods"
        object: node/worker-2
        path: $.spec.unschedulable
        equals: true
        message: Node worker-2 is not cordoned, so new pods can still be placed on it.
      - id: emptied
        goal: No pod is left on `worker-2`
        needs: [cordoned]
        object: pods
        path: $[?@.spec.nodeName=='worker-2' && !@.metadata.deletionTimestamp]
        count: 0
        message: "Pods still on worker-2: {found}. A cordon keeps new pods away, and moves none."
      - id: available
        goal: All of `api` is available
        guard: true
        needs: [emptied, budget/replicas]
        healthy: {object: deployment/api, seconds: 0}
