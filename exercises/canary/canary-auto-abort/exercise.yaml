format: 1
difficulty: hard
minutes: 20
competencies: [strategies, monitoring]
docs:
  Traffic Shifting: https://istio.io/latest/docs/tasks/traffic-management/traffic-shifting/
beyond_exam: true
namespace: ckad-mesh
requires: {addons: [mesh], cluster_changes: true}
images: ["lab.test/app:v1", "lab.test/app:v2"]
pictures: [traffic]

values:
  error_rate: {one_of: [0.2, 0.25, 0.3]}
  slow_ms: {one_of: [700, 800, 900]}

setup:
  - apply: rehearsals.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 4}
  - wait: {object: pods, namespace: "${{ namespace }}-grader", path: "$[?@.status.containerStatuses[0].ready==true]", count: 4}

steps:
  - id: shape
    checks:
      - id: stages
        goal: The plan is valid, and has 2 to 5 short stages that begin with a small weight
        file: canary-plan.yaml
        format: canary-plan
        all_of:
          - {path: $.service, equals: checkout}
          - {path: $.stable, equals: v1}
          - {path: $.canary, equals: v2}
          - {path: $.rollback.to, equals: v1}
          - {formula: stages | length, at_least: 2, at_most: 5, message: "Stages in the plan: {found}. The task asks for 2 to 5."}
          - {path: "$.stages[0].weight", at_least: 5, at_most: 25}
          - formula: stages | sum(attribute='observeSeconds')
            at_most: 30
            message: The observation times add up to {found} seconds. The task allows at most 30.

  - id: gates
    checks:
      # One rehearsal can go well by chance, so each limit is also compared with the release's true figure.
      - id: promotes
        goal: It promotes the good release
        needs: [shape/stages]
        parts:
          - python: promotes_the_good
          - file: canary-plan.yaml
            format: canary-plan
            path: $.stages[*].maxP95Milliseconds
            match: all
            at_least: 200
            message: A stage allows a p95 of only {found} ms. The good release may need up to 200 ms, and would then be rolled back.
        hint: To see the numbers, run `canary run --service checkout`.
      - id: errors
        goal: It rolls back the failing release in the first stage
        needs: [shape/stages]
        points: 2
        parts:
          - python: stops_the_failing
          - file: canary-plan.yaml
            format: canary-plan
            path: $.stages[0].maxErrorPercent
            not: {at_least: "${{ (error_rate * 100) | round | int }}"}
            message: The first stage allows {found}% errors. That is not below the error rate of the failing release, so it is stopped only by chance.
        hint: To see the numbers, run `canary run --service checkout-errors`.
      - id: slow
        goal: It rolls back the slow release in the first stage
        needs: [shape/stages]
        points: 2
        parts:
          - python: stops_the_slow
          - file: canary-plan.yaml
            format: canary-plan
            path: $.stages[0].maxP95Milliseconds
            at_most: ${{ slow_ms + 50 }}
            reveal: false
            message: The first stage allows a p95 of {found} ms. The slow release is faster than that, unless the lab is busy.
        hint: To see the numbers, run `canary run --service checkout-slow`.

accepted:
  - changes: ["canary-plan.yaml cleanup.*"]
    reason: The task asks nothing of the clean-up.
  - changes: ["canary-plan.yaml stages[*].weight: *", "canary-plan.yaml stages[*].observeSeconds: *", "canary-plan.yaml stages[*]: dropped"]
    reason: The number of stages, their weights and their times are still within the ranges that the task gives.
  - changes: ["canary-plan.yaml stages[*].maxErrorPercent: *", "canary-plan.yaml stages[*].maxP95Milliseconds: *"]
    reason: Every stage still allows the figures of the good release, and the first still allows those of neither bad one.
  - changes: ["*: touched"]
    reason: The rehearsal objects are the learner's to try things on. The check uses its own copies.
