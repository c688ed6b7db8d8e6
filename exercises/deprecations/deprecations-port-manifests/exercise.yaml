format: 1
difficulty: practice
activity: mend
minutes: 10
competencies: [deprecations, ingress]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["lab.test/app:v1", "busybox:1.37"]

values:
  ns: {one_of: [hearth, heather, honey, horizon]}
  app: {one_of: [library, museum, gallery, theatre]}
  host: {formula: "app ~ '-' ~ ns ~ '.apps.test'"}
  port: {one_of: [8000, 8081, 9000]}
  zone: {one_of: [Europe/Lisbon, Asia/Tokyo, America/Chicago, Africa/Nairobi]}
  minute: {between: [5, 55]}
  hour: {between: [1, 5]}

setup:
  - apply: app.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}

steps:
  - id: ingress
    checks:
      - id: file
        goal: The API accepts the Ingress in `old-release/ingress.yaml`
        file: old-release/ingress.yaml
        object: ingress/${{ app }}
        path: $.spec.rules[*].host
        match: any
        equals: ${{ host }}
      - id: live
        goal: Ingress `${{ app }}` is in the cluster, with its host and path
        object: ingress/${{ app }}
        path: $.spec.rules[?@.host=='${{ host }}'].http.paths[*].path
        match: all
        matches: ^/api/?$
        message: The Ingress does not have the host and the path that the old manifest gave.
      - id: answers
        goal: Requests for paths under `/api` reach `${{ app }}`
        needs: [live]
        within: 15
        request: {url: "http://${{ host }}/api/items"}
        path: $.body
        contains: ${{ app }}

  - id: cronjob
    checks:
      - id: file
        goal: The API accepts the CronJob in `old-release/cronjob.yaml`
        file: old-release/cronjob.yaml
        object: cronjob/digest
        path: $.spec.timeZone
        equals: ${{ zone }}
        message: The CronJob in the file is not in the time zone that the old manifest gave.
      - id: live
        goal: CronJob `digest` is in the cluster, and runs at the same local time as before
        object: cronjob/digest
        all_of:
          - path: $.spec.schedule
            matches: '^\s*0?${{ minute }}\s+0?${{ hour }}\s+\*\s+\*\s+\*\s*$'
            message: The schedule `{found}` is not the old one, `${{ minute }} ${{ hour }} * * *`.
          - path: $.spec.timeZone
            equals: ${{ zone }}
            message: The CronJob is not in the time zone that the old manifest gave.
          - {path: "$.spec.jobTemplate.spec.template.spec.containers[0].image", image: busybox, reveal: false}

  - id: budget
    checks:
      - id: file
        goal: The API accepts the budget in `old-release/budget.yaml`
        file: old-release/budget.yaml
        object: poddisruptionbudget/${{ app }}
        path: $.spec.selector
        selects: {app: "${{ app }}"}
        message: The budget in the file does not select the pods of `${{ app }}`.
      - id: live
        goal: Budget `${{ app }}` is in the cluster, and keeps 1 pod of `${{ app }}` available
        object: poddisruptionbudget/${{ app }}
        all_of:
          - {path: $.spec.minAvailable, equals: 1}
          - path: $.spec.selector
            selects: {app: "${{ app }}"}
            message: The budget does not select the pods of `${{ app }}`.
      - id: no-others
        goal: It does not cover the pods of `scratch`
        needs: [live]
        object: poddisruptionbudget/${{ app }}
        path: $.spec.selector
        not: {selects: {app: scratch}}
        message: The budget selects the pods of `scratch` too.
