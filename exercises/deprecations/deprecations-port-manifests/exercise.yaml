format: 1
difficulty: practice
activity: mend
minutes: 10
competencies: [deprecations, ingress]
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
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
        goal: The API accepts the Ingress in `old-release/ingress.yaml`, and it has the old host, path and backend
        file: old-release/ingress.yaml
        object: ingress/${{ app }}
        all_of:
          - {path: "$.spec.rules[*].host", match: all, equals: "${{ host }}"}
          - path: $.spec.rules[*].http.paths[*]
            match: all
            all_of:
              - path: $.path
                default: ""
                matches: ^/api/?$
                message: The Ingress has the path `{found}`. In the old manifest, it is `/api`.
              - {path: $.backend.service.name, equals: "${{ app }}"}
              - path: $.backend.service.port
                one_of: [{number: "${{ port }}"}, {name: http}]
                reveal: false
                message: The port of the backend is `{found}`. In the old manifest, it is ${{ port }}.
      - id: live
        goal: The file is applied, and Ingress `${{ app }}` has all its old settings
        parts:
          - object: ingress/${{ app }}
            all_of:
              - path: $.spec.rules[*].http.paths[*]
                match: all
                all_of:
                  - path: $.path
                    default: ""
                    matches: ^/api/?$
                    message: The Ingress has the path `{found}`. In the old manifest, it is `/api`.
                  - {path: $.backend.service.name, equals: "${{ app }}"}
                  - path: $.backend.service.port
                    one_of: [{number: "${{ port }}"}, {name: http}]
                    reveal: false
                    message: The port of the backend is `{found}`. In the old manifest, it is ${{ port }}.
          - applied: old-release/ingress.yaml
          # Read as plain YAML, because the API fills in the cluster's default class.
          - file: old-release/ingress.yaml
            format: yaml
            path: $..ingressClassName
            match: any
            present: true
            message: The file no longer has `ingressClassName`. The update does not need that change.
          - unchanged:
              objects: ["ingress/${{ app }}"]
              since: old-release/ingress.yaml
              except: [$.apiVersion, "$.spec.rules[*].http.paths"]
      - id: answers
        goal: Requests for `/api` and for paths under it reach `${{ app }}`
        needs: [live]
        within: 15
        parts:
          - object: ingress/${{ app }}
            path: $.spec.rules[*].http.paths[*].pathType
            match: any
            not: {equals: Exact}
            message: The `pathType` is `{found}`, which does not match the paths under `/api`.
          - {request: {url: "http://${{ host }}/api/items"}, path: $.body, contains: "${{ app }}"}
          # The application has no page at /api itself, so a request would not tell.
          - object: ingress/${{ app }}
            path: $.spec.rules[*].http.paths[?@.path=='/api' || @.pathType=='Prefix']
            match: any
            present: true
            message: No path of the Ingress matches `/api` itself, without a slash at the end.

  - id: cronjob
    checks:
      - id: file
        goal: The API accepts the CronJob in `old-release/cronjob.yaml`, and it has the old schedule, time zone and Pod
        file: old-release/cronjob.yaml
        object: cronjob/digest
        all_of:
          - path: $.spec.schedule
            matches: '^\s*0?${{ minute }}\s+0?${{ hour }}(\s+(\*|\?|\*/1)){3}\s*$'
            message: The schedule is `{found}`. In the old manifest, it is `${{ minute }} ${{ hour }} * * *`.
          - {path: $.spec.timeZone, equals: "${{ zone }}"}
          - path: $.spec.jobTemplate.spec.template.spec.containers[0].commandLine
            one_of: ["echo 'digest sent'", echo digest sent]
            reveal: false
            message: The command is `{found}`. In the old manifest, it is `echo 'digest sent'`.
          - path: $.spec.jobTemplate.spec.template.spec
            reveal: false
            all_of:
              - {path: $.restartPolicy, equals: Never, message: "The restart policy is `{found}`. In the old manifest, it is `Never`."}
              - path: $.containers[0].image
                image: busybox:1.37
                message: The image is `{found}`. In the old manifest, it is `busybox:1.37`.
      - id: live
        goal: The file is applied, and CronJob `digest` has the same local time and all its other old settings
        parts:
          - object: cronjob/digest
            all_of:
              - path: $.spec.schedule
                matches: '^\s*0?${{ minute }}\s+0?${{ hour }}(\s+(\*|\?|\*/1)){3}\s*$'
                message: The schedule is `{found}`. In the old manifest, it is `${{ minute }} ${{ hour }} * * *`.
              - {path: $.spec.timeZone, equals: "${{ zone }}"}
              - path: $.spec.jobTemplate.spec.template.spec.containers[0].commandLine
                one_of: ["echo 'digest sent'", echo digest sent]
                reveal: false
                message: The command is `{found}`. In the old manifest, it is `echo 'digest sent'`.
          - applied: old-release/cronjob.yaml
          - unchanged:
              objects: [cronjob/digest]
              since: old-release/cronjob.yaml
              except:
                - $.apiVersion
                - $.spec.schedule
                - $.spec.timeZone
                - $.spec.jobTemplate.spec.template.spec.containers[0].command
                - $.spec.jobTemplate.spec.template.spec.containers[0].args

  - id: budget
    checks:
      - id: file
        goal: The API accepts the PodDisruptionBudget in `old-release/budget.yaml`, and it keeps 1 Pod of `${{ app }}` available
        file: old-release/budget.yaml
        object: poddisruptionbudget/${{ app }}
        all_of:
          - {path: $.spec.minAvailable, equals: 1}
          - {path: $.spec.selector, selects: {app: "${{ app }}"}}
      - id: live
        goal: The file is applied, and PodDisruptionBudget `${{ app }}` has its old settings and selects the Pods of `${{ app }}`
        parts:
          - {object: "poddisruptionbudget/${{ app }}", path: $.spec.selector, selects: {app: "${{ app }}"}}
          - applied: old-release/budget.yaml
          - unchanged:
              objects: ["poddisruptionbudget/${{ app }}"]
              since: old-release/budget.yaml
              except: [$.apiVersion, $.spec.selector]
      - id: no-others
        goal: It selects no other Pods
        needs: [live]
        parts:
          - object: poddisruptionbudget/${{ app }}
            path: $.spec.selector
            all_of:
              - not: {selects: {app: scratch}}
                message: The selector in the cluster is `{found}`, which also selects the Pods of `scratch`.
              - message: The selector in the cluster is `{found}`, which could also select the Pods of another application.
                any_of:
                  - {path: $.matchLabels.app, equals: "${{ app }}"}
                  - path: $.matchExpressions[?@.key=='app' && @.operator=='In'].values
                    match: any
                    equals: ["${{ app }}"]
          - file: old-release/budget.yaml
            object: poddisruptionbudget/${{ app }}
            path: $.spec.selector
            all_of:
              - not: {selects: {app: scratch}}
                message: The selector in the file is `{found}`, which also selects the Pods of `scratch`.
              - message: The selector in the file is `{found}`, which could also select the Pods of another application.
                any_of:
                  - {path: $.matchLabels.app, equals: "${{ app }}"}
                  - path: $.matchExpressions[?@.key=='app' && @.operator=='In'].values
                    match: any
                    equals: ["${{ app }}"]
