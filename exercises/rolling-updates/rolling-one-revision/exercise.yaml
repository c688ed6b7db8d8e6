format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [rolling-updates]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  kubectl rollout: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_rollout/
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
      - id: steady
        goal: A new Pod is available after it has been Ready for ${{ steady }} seconds
        object: deployment/${{ app }}
        path: $.spec.minReadySeconds
        equals: ${{ steady }}
      - id: deadline
        goal: A rollout is reported as failed after ${{ deadline }} minutes without progress
        object: deployment/${{ app }}
        path: $.spec.progressDeadlineSeconds
        equals: ${{ deadline * 60 }}
        reveal: false
        message: A rollout is reported as failed after {found} seconds without progress. The task asks for ${{ deadline }} minutes.

  - id: release
    checks:
      - id: changes
        goal: The Pod template has the three changes
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - {path: $.image, image: "lab.test/app:${{ tag }}"}
          - {path: $.resources.limits.memory, quantity: "${{ memory }}"}
          - {path: "$.env[?@.name=='REGION'].value", equals: "${{ region }}"}
      - id: nothing-else
        goal: The rest of the Pod template is the same as in revision ${{ current }}
        needs: [changes]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[*].env[?@.name=='${{ stray }}']
            present: false
            message: >-
              The Pod template still has a variable that revision ${{ current }} did not have. Compare it with
              `kubectl -n ${{ namespace }} rollout history deployment/${{ app }} --revision=${{ current }}`.
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: [$.spec.template]
              except:
                - $.spec.template.spec.containers[*].image
                - $.spec.template.spec.containers[*].resources.limits.memory
                - $.spec.template.spec.containers[*].env[?@.name=='REGION' || @.name=='${{ stray }}']
      - id: rolled-out
        goal: The Deployment is not paused, and its rollout has finished
        needs: [changes]
        within: 25
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.paused, equals: false, message: The Deployment is still paused.}
          - formula: status.observedGeneration == metadata.generation
            equals: true
            message: Kubernetes has not processed the last change to the Deployment yet. Check again in a moment.
          - {path: $.status.updatedReplicas, at_least: 1, message: No Pod has the new template.}
          - {path: $.status.unavailableReplicas, present: false, message: Some Pods are not available.}
          - formula: status.replicas - status.updatedReplicas
            equals: 0
            message: The rollout has not finished. The number of old Pods is {found}, and must be 0.
      - id: one-revision
        goal: The changes were rolled out as revision ${{ next }}
        needs: [rolled-out]
        points: 2
        rollout: deployment/${{ app }}
        path: $[-1].revision
        equals: ${{ next }}
        message: The newest revision is {found}. The task asks for ${{ next }}.
        hint: You cannot lower the revision number. To try again in practice, reset the lab.
