format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [rolling-updates]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2", "lab.test/app:v3"]

values:
  ns: {one_of: [harbor, hazel, heath, heron]}
  app: {one_of: [tickets, seating, bookings, timetable]}
  container: {one_of: [server, backend, http]}
  room: {one_of: [[0, 1], [0, 2], [1, 1], [2, 0]]}
  surge: {formula: "room[0]"}
  down: {formula: "room[1]"}
  most: {formula: "3 + surge"}
  least: {formula: "3 - down"}
  tag: {one_of: [v2, v3]}
  release: {between: [12, 58]}
  cause: {formula: "'Release ' ~ release"}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 3}

steps:
  - id: limits
    checks:
      - id: size
        goal: "`${{ app }}` still has 3 replicas, and is updated by rolling"
        guard: true
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 3}
          - {path: $.spec.strategy.type, equals: RollingUpdate}
      - id: most
        goal: An update may have up to ${{ most }} pods
        run:
          script: |
            kubectl get deployment ${{ app }} -o json | jq '3 + (.spec.strategy.rollingUpdate.maxSurge // 0 |
              if type == "string" then (rtrimstr("%") | tonumber) * 3 / 100 | ceil else . end)'
          format: json
        equals: ${{ most }}
        message: With 3 replicas, this strategy lets the number of pods rise to {found}.
      - id: least
        goal: An update may go down to ${{ least }} available
        run:
          script: |
            kubectl get deployment ${{ app }} -o json | jq '
              def pods(round): if type == "string" then (rtrimstr("%") | tonumber) * 3 / 100 | round else . end;
              .spec.strategy.rollingUpdate | (.maxSurge // 0 | pods(ceil)) as $up |
              (.maxUnavailable // 3 | pods(floor)) as $down |
              [0, 3 - (if $up == 0 and $down == 0 then 1 else $down end)] | max'
          format: json
        equals: ${{ least }}
        message: With 3 replicas, this strategy keeps {found} available during an update.

  - id: release
    checks:
      - id: finished
        goal: All 3 pods run `lab.test/app:${{ tag }}`, and are available
        points: 2
        within: 25
        object: deployment/${{ app }}
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: all, image: "lab.test/app:${{ tag }}"}
          - formula: status.observedGeneration == metadata.generation
            equals: true
            message: The Deployment's last change has not been acted on yet.
          - {path: $.status.updatedReplicas, default: 0, equals: 3, message: "{found} pods have the new template, not 3."}
          - {path: $.status.replicas, default: 0, equals: 3, message: Some old pods are still there.}
          - {path: $.status.availableReplicas, default: 0, equals: 3, message: "{found} pods are available, not 3."}
      - id: cause
        goal: The history gives `${{ cause }}` as the cause of the newest revision
        within: 5
        run:
          script: |
            kubectl get replicasets -o json | jq -r '[.items[] | select(.metadata.ownerReferences[0].name == "${{ app }}") |
              .metadata.annotations] | max_by(.["deployment.kubernetes.io/revision"] | tonumber) |
              .["kubernetes.io/change-cause"] // "<none>"'
        matches: (?i)^\s*${{ cause }}\.?\s*$
        message: The newest revision has the cause `{found}`.
      - id: first-cause
        goal: The revision with `v1` still has its own cause
        needs: [cause]
        run:
          script: |
            kubectl get replicasets -o json | jq -r '[.items[] | select(.metadata.ownerReferences[0].name == "${{ app }}") |
              select(.spec.template.spec.containers[0].image == "lab.test/app:v1") |
              .metadata.annotations["kubernetes.io/change-cause"] // "<none>"] | join(", ")'
        contains: First release
        message: The history no longer shows `First release` for the revision with `v1`.
        hint: A revision is a ReplicaSet, and you can annotate that too.
