format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [rolling-updates]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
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
        goal: "`${{ app }}` still has 3 replicas and the `RollingUpdate` strategy"
        guard: true
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 3}
          - {path: $.spec.strategy.type, equals: RollingUpdate}
      - id: most
        goal: The maximum number of Pods during an update is ${{ most }}
        needs: [size]
        object: deployment/${{ app }}
        path: $.computed.mostPods
        all_of:
          - at_most: ${{ most }}
            message: This strategy allows too many Pods during an update. Its maximum is {found}, and the task asks for ${{ most }}.
          - at_least: ${{ most }}
            message: This strategy is too strict. Its maximum number of Pods is {found}, and the task asks for ${{ most }}.
      - id: least
        goal: The minimum number of available Pods during an update is ${{ least }}
        needs: [size]
        object: deployment/${{ app }}
        path: $.computed.leastAvailable
        all_of:
          - at_least: ${{ least }}
            message: This strategy keeps too few Pods available. Its minimum is {found}, and the task asks for ${{ least }}.
          - at_most: ${{ least }}
            message: This strategy is too strict. Its minimum number of available Pods is {found}, and the task asks for ${{ least }}.

  - id: release
    checks:
      - id: finished
        goal: All 3 Pods run `lab.test/app:${{ tag }}`, and are available
        points: 2
        within: 25
        object: deployment/${{ app }}
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: all, image: "lab.test/app:${{ tag }}"}
          - formula: status.observedGeneration == metadata.generation
            equals: true
            message: Kubernetes has not processed the last change to the Deployment yet. Check again in a moment.
          - path: $.status.updatedReplicas
            equals: 3
            message: The number of Pods with the new template is {found}, and must be 3.
          - path: $.status.replicas
            equals: 3
            message: Some old Pods still exist. The number of Pods is {found}, and must be 3.
          - path: $.status.availableReplicas
            equals: 3
            message: The number of available Pods is {found}, and must be 3.
      - id: cause
        goal: The new revision has the change cause `${{ cause }}`
        within: 5
        rollout: deployment/${{ app }}
        path: $[-1]
        all_of:
          - path: $.images[0]
            image: lab.test/app:${{ tag }}
            message: The newest revision has the image `{found}`. The task asks for `lab.test/app:${{ tag }}`.
          - path: $.cause
            equals: ${{ cause }}
            message: The newest revision has the change cause `{found}`. The task asks for `${{ cause }}`.
      - id: first-cause
        goal: The revision with `v1` still has the change cause `First release`
        needs: [cause]
        rollout: deployment/${{ app }}
        path: $[?@.images[0]=='lab.test/app:v1']
        match: any
        message: The history no longer has the revision with `v1`. Reset the lab to get it back.
        all_of:
          - path: $.cause
            equals: First release
            message: >-
              The revision with `v1` has the change cause `{found}`, and must have `First release`.
              To fix it, annotate the ReplicaSet of that revision.

accepted:
  - changes: ["deployment/${{ app }} spec.strategy.rollingUpdate.max*"]
    reason: The limits are checked as numbers of Pods. This percentage, or the default of 25%, is rounded to the same number.
  - changes: ["deployment/${{ app }} spec.template.spec.containers[main].readinessProbe*"]
    reason: The task says nothing about the probe. These count as the solution's own only because it renames the container.
