format: 1
difficulty: exam
activity: build
minutes: 7
competencies: [service-accounts, auth-admission, workloads]
shares_lab: true
namespace: ${{ ns }}
images: ["curlimages/curl:8.16.0"]
docs:
  Configure Service Accounts for Pods:
    https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/

values:
  ns: {one_of: [larch-team, laurel-team, linden-team]}
  cron: {one_of: [inventory, stocktake, asset-scan]}
  account: {one_of: [surveyor, recorder, inspector]}
  role: {one_of: [list-workloads, list-assets, list-apps]}
  job: {one_of: [first-run, trial-run, manual-run]}

setup:
  - apply: cronjob.yaml

steps:
  - id: access
    checks:
      - id: granted
        goal: Role and RoleBinding `${{ role }}` let ServiceAccount `${{ account }}` list Services and Deployments
        points: 2
        parts:
          - object: serviceaccount/${{ account }}
          - object: rolebinding/${{ role }}
            all_of:
              - {path: $.roleRef.kind, equals: Role}
              - {path: $.roleRef.name, equals: "${{ role }}"}
              - path: $.subjects
                default: []
                contains: [{kind: ServiceAccount, name: "${{ account }}"}]
                message: >-
                  The subjects of the RoleBinding are `{found}`. The task asks for ServiceAccount `${{ account }}`.
          - permissions:
              as: serviceaccount/${{ account }}
              must: &rights [{verbs: [list], resources: [services, deployments.apps]}]
          - object: role/${{ role }}
            path: $.rules
            default: []
            contains: [{resources: [services], verbs: [list]}, {resources: [deployments], verbs: [list]}]
            message: The Role must allow `list` on Services and Deployments. Its rules are `{found}`.
      - id: nothing-more
        goal: The ServiceAccount has no other permission, and nobody else gets this access
        guard: true
        parts:
          - permissions: {as: "serviceaccount/${{ account }}", may: *rights, nothing_else: true, nobody_else: true}
          - permissions: {as: serviceaccount/default, nothing_else: true}

  - id: account
    checks:
      - id: rest-kept
        goal: Nothing else in the CronJob has changed
        guard: true
        unchanged:
          objects: ["cronjob/${{ cron }}"]
          except: ["$.spec.jobTemplate.spec.template.spec['serviceAccountName', 'serviceAccount']"]
      - id: set
        goal: The Pods of CronJob `${{ cron }}` run as `${{ account }}`
        object: cronjob/${{ cron }}
        path: $.spec.jobTemplate.spec.template.spec.serviceAccountName
        equals: ${{ account }}

  - id: run
    checks:
      - id: complete
        goal: Job `${{ job }}` ran the program of the CronJob as `${{ account }}`, and completed
        within: 10
        points: 2
        parts:
          - object: job/${{ job }}
            all_of:
              - {path: $.spec.template.spec.serviceAccountName, equals: "${{ account }}"}
              - path: $.spec.template.spec.containers[0].commandLine
                default: ""
                contains: [set -e, "api/v1/namespaces/${{ namespace }}/services", "apps/v1/namespaces/${{ namespace }}/deployments"]
                reveal: false
                message: The Job does not run the command of the CronJob.
          - object: job/${{ job }}
            path: $.status.succeeded
            default: 0
            at_least: 1
            message: >-
              The Job has {found} successful Pods, so it has not completed. Read its log with
              `kubectl -n ${{ namespace }} logs job/${{ job }}`.

accepted:
  - changes: ["job/${{ job }} spec.backoffLimit: *"]
    reason: The Job has run the CronJob's program and completed. How often it could have retried makes no difference.
