format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [rolling-updates]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2", "lab.test/app:v3"]

values:
  ns: {one_of: [hemlock, hickory, hilltop, husk]}
  app: {one_of: [routing, dispatch, tracking, labels]}
  current: {between: [4, 5]}
  next: {formula: "current + 1"}
  keep: {between: [2, 3]}
  steady: {between: [2, 4]}
  deadline: {one_of: [2, 3, 4, 5]}
  tag: {one_of: [v2, v3]}
  region: {one_of: [north, south, east, west]}
  memory: {one_of: [80Mi, 96Mi, 112Mi]}
  stray: {one_of: [TRACE_ALL, SKIP_AUDIT, FAKE_ORDERS]}

setup:
  - script: history.sh
  - wait:
      object: deployment/${{ app }}
      all_of:
        - {path: "$.status.conditions[?@.type=='Progressing'].reason", equals: DeploymentPaused}
        - {path: $.status.readyReplicas, equals: 1}

steps:
  - id: rules
    checks:
      - id: history
        goal: "`${{ app }}` keeps ${{ keep }} old revisions"
        object: deployment/${{ app }}
        path: $.spec.revisionHistoryLimit
        equals: ${{ keep }}
        message: It keeps {found} old revisions.
      - id: steady
        goal: A new pod is available after ${{ steady }} seconds of being Ready
        object: deployment/${{ app }}
        path: $.spec.minReadySeconds
        default: 0
        equals: ${{ steady }}
        message: A pod counts as available after {found} seconds of being Ready.
      - id: deadline
        goal: A rollout is reported as failed after ${{ deadline }} minutes without progress
        object: deployment/${{ app }}
        path: $.spec.progressDeadlineSeconds
        equals: ${{ deadline * 60 }}
        reveal: false
        message: A rollout is reported as failed after {found} seconds without progress.

  - id: release
    checks:
      - id: changes
        goal: The pod template has the three changes
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - {path: $.image, image: "lab.test/app:${{ tag }}"}
          - {path: $.resources.limits.memory, quantity: "${{ memory }}"}
          - {path: "$.env[?@.name=='REGION'].value", equals: "${{ region }}"}
      - id: nothing-else
        goal: The draft is left out, and the running settings are kept
        needs: [changes]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.env[?@.name=='${{ stray }}']
            present: false
            message: The template still has something that revision ${{ current }} did not have.
          - path: $.env[?@.name=='WORKERS'].value
            equals: ${{ current * 2 }}
            reveal: false
            message: The variable `WORKERS` is not as it was in revision ${{ current }}.
      - id: rolled-out
        goal: The Deployment is not paused, and its rollout has finished
        needs: [changes]
        within: 25
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.paused, default: false, equals: false, message: The Deployment is paused.}
          - formula: status.observedGeneration == metadata.generation
            equals: true
            message: The Deployment's last change has not been acted on yet.
          - {path: $.status.updatedReplicas, default: 0, at_least: 1, message: No pod has the new template.}
          - {path: $.status.unavailableReplicas, present: false, message: Not every pod is available.}
          - formula: status.replicas == status.updatedReplicas
            equals: true
            message: An old pod is still there.
      - id: one-revision
        goal: The release is revision ${{ next }}
        needs: [rolled-out]
        points: 2
        object: deployment/${{ app }}
        path: $.metadata.annotations['deployment.kubernetes.io/revision']
        equals: ${{ next }}
        message: The Deployment is at revision {found}.
        hint: A revision cannot be taken back. To try again in practice, reset the lab.
