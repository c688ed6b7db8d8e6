format: 1
activity: mend
difficulty: exam
minutes: 6
competencies: [deprecations, workloads, service-accounts]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/

values:
  ns: {one_of: [almanac-ops, bellhop-ops, caravan-ops]}
  app: {one_of: [mailer, notifier, reminder]}
  account: {one_of: [mail-sender, outbox, postmaster]}
  history: {between: [3, 6]}

setup:
  - apply: account.yaml

steps:
  - id: version
    checks:
      - id: accepted
        goal: The API accepts the Deployment in the file, and it has its old settings
        points: 2
        parts:
          - file: mail-manifest/deployment.yaml
            object: deployment/${{ app }}
          - unchanged:
              files: [mail-manifest/deployment.yaml]
              except:
                - $.apiVersion
                - $.spec['selector','rollbackTo']
                - $.spec.template.spec['nodeSelector','serviceAccount','serviceAccountName']

  - id: fields
    checks:
      - id: account
        goal: The file names the ServiceAccount with the current field only
        file: mail-manifest/deployment.yaml
        format: yaml
        all_of:
          - path: $..serviceAccount
            present: false
            message: The file still has the deprecated field `serviceAccount`.
          - path: $.spec.template.spec.serviceAccountName
            default: not set
            equals: ${{ account }}
            reveal: false
            message: "`serviceAccountName` is {found}. The old manifest used the ServiceAccount `${{ account }}`."
      - id: label
        goal: The file selects Linux nodes with the current label only
        file: mail-manifest/deployment.yaml
        format: yaml
        path: $.spec.template.spec.nodeSelector
        default: {}
        equals: {kubernetes.io/os: linux}
        reveal: false
        message: The node selector is `{found}`. It must select Linux nodes, with the label that is not deprecated.

  - id: apply
    checks:
      - id: running
        goal: The file is applied, and the Pods are Ready
        parts:
          - applied: mail-manifest/deployment.yaml
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
          - object: deployment/${{ app }}
            path: $.spec.template.spec.nodeSelector['beta.kubernetes.io/os']
            present: false
            message: The Deployment in the cluster still has the deprecated node label.

accepted:
  - changes: ["mail-manifest/deployment.yaml spec.selector.matchLabels*: dropped"]
    reason: The Deployment may select its Pods by either label.
  - changes: ["serviceaccount/${{ account }}: touched"]
    reason: The task protects only the settings in the manifest.
