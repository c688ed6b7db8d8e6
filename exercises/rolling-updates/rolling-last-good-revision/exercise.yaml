format: 1
difficulty: practice
activity: mend
minutes: 6
competencies: [rolling-updates, debugging]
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
        goal: You have named the last good revision
        label: Revision number
        answer: last-good-revision.txt
        equals: ${{ good }}
        reveal: false
        hint: Give the number alone, as it was before any rollback.

  - id: back
    checks:
      - id: same-deployment
        goal: "`${{ app }}` still has 2 replicas, and its history"
        guard: true
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 2}
          - path: $.metadata.annotations['deployment.kubernetes.io/revision']
            at_least: ${{ good + bad }}
            message: The Deployment has been made again, and its revisions are numbered afresh.
      - id: template
        goal: The pod template is that of the last good revision
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        reveal: false
        all_of:
          - path: $.image
            image: lab.test/app:v2
            reveal: false
            message: The image is not that of the last good revision.
          - path: $.env
            equals: [{name: BUILD, value: "${{ build }}"}]
            reveal: false
            message: The environment is not that of the last good revision.
          - path: $.readinessProbe.httpGet
            contains: {path: /readyz, port: 8080}
            reveal: false
            message: The readiness probe is not that of the last good revision.
      - id: settled
        goal: The rollout has finished, with 2 available pods
        needs: [template]
        within: 25
        object: deployment/${{ app }}
        all_of:
          - {path: $.status.updatedReplicas, default: 0, equals: 2, message: "{found} pods have this template, not 2."}
          - {path: $.status.replicas, default: 0, equals: 2, message: Pods of another revision are still there.}
          - {path: $.status.availableReplicas, default: 0, equals: 2, message: "{found} pods are available, not 2."}
