format: 1
difficulty: practice
activity: mend
minutes: 6
competencies: [rolling-updates, debugging]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  kubectl rollout: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_rollout/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2", "lab.test/app:v3"]

values:
  ns: {one_of: [hollow, holly, hornet, hamlet]}
  app: {one_of: [invoices, payroll, receipts, expenses]}
  good: {between: [2, 4]}
  bad: {between: [2, 3]}
  builds: {shuffle: [c41f, e07a, b9d2, f35c, a68e, d1b7, c9e4]}
  build: {formula: "builds[good - 1]"}

setup:
  - script: history.sh
  - wait:
      object: deployment/${{ app }}
      all_of:
        - {path: $.status.updatedReplicas, equals: 1}
        - {path: $.status.replicas, equals: 3}
        - {path: $.status.readyReplicas, equals: 2}

steps:
  - id: find
    checks:
      - id: revision
        goal: The file has the number of the last good revision
        label: Revision number
        answer: last-good-revision.txt
        equals: ${{ good }}
        reveal: false
        hint: Write only the number that the revision had before any rollback.

  - id: back
    checks:
      - id: same-deployment
        goal: "`${{ app }}` has not been deleted, and still has 2 replicas"
        guard: true
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 2}
          - path: $.metadata.annotations['deployment.kubernetes.io/revision']
            at_least: ${{ good + bad }}
            message: The Deployment was deleted and created again, so it is now at revision {found}. Reset the lab to get it back.
      - id: template
        goal: The Pod template is the same as in the last good revision
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0]
            reveal: false
            all_of:
              - path: $.image
                image: lab.test/app:v2
                reveal: false
                message: The image is `{found}`. The last good revision has a different image.
              - path: $.env
                default: []
                equals: [{name: BUILD, value: "${{ build }}"}]
                reveal: false
                message: The environment variables are `{found}`. They are different in the last good revision.
              - path: $.readinessProbe.httpGet.path
                default: ""
                equals: /readyz
                reveal: false
                message: The path of the readiness probe is `{found}`. The last good revision has a different path.
          - unchanged:  # all revisions differ in these three fields only
              objects: ["deployment/${{ app }}"]
              only: [$.spec.template]
              except:
                - $.spec.template.spec.containers[*].image
                - $.spec.template.spec.containers[*].env
                - $.spec.template.spec.containers[*].readinessProbe.httpGet.path
      - id: settled
        goal: The rollout has finished, with 2 available Pods
        needs: [template]
        within: 25
        object: deployment/${{ app }}
        all_of:
          - path: $.status.updatedReplicas
            equals: 2
            message: The number of Pods with this template is {found}, and must be 2.
          - path: $.status.replicas
            equals: 2
            message: Pods of another revision still exist. The number of Pods is {found}, and must be 2.
          - path: $.status.availableReplicas
            equals: 2
            message: The number of available Pods is {found}, and must be 2.

accepted:
  - changes: ["deployment/${{ app }} spec.strategy.*"]
    reason: The strategy is not part of a revision, and the task says nothing about it.
