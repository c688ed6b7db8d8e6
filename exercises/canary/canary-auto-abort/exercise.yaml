format: 1
difficulty: hard
minutes: 20
competencies: [strategies, monitoring]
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
        goal: The plan is valid, and has 2 to 5 stages of which the first is small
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
            message: The observation times total {found} s, and may total 30.

  - id: gates
    checks:
      - {id: promotes, goal: It promotes the good release, needs: [shape/stages], python: promotes_the_good}
      - {id: errors, goal: It rolls back the failing release at once, needs: [shape/stages], points: 2, python: stops_the_failing}
      - {id: slow, goal: It rolls back the slow release at once, needs: [shape/stages], points: 2, python: stops_the_slow}
