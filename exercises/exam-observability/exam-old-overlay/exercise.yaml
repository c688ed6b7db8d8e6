format: 1
activity: mend
difficulty: hard
minutes: 9
competencies: [deprecations, kustomize, ingress]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["busybox:1.37"]
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  Declarative Management of Kubernetes Objects Using Kustomize: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/

values:
  ns: {one_of: [drizzle-ops, equinox-ops, frost-ops]}
  host: {formula: "'forecast-' ~ ns ~ '.apps.test'"}
  port: {one_of: [8081, 8088, 9090]}
  minute: {between: [11, 49]}
  page: {token: 6}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: deployment/forecast, seconds: 0}}

steps:
  - id: base
    checks:
      - id: cronjob
        goal: The API accepts the CronJob of the base, and it has its old settings
        parts:
          - {file: forecast-config/base/cronjob.yaml, object: cronjob/refresh}
          - unchanged: {files: [forecast-config/base/cronjob.yaml], except: [$.apiVersion]}
      - id: ingress
        goal: The API accepts the Ingress of the base, and it has its old settings and the path type `Prefix`
        parts:
          - file: forecast-config/base/ingress.yaml
            object: ingress/forecast
            path: $.spec.rules[*].http.paths[*]
            match: all
            all_of:
              - {path: $.pathType, equals: Prefix}
              - {path: $.backend.service.name, equals: forecast}
              - path: $.backend.service.port
                equals: {number: 80}
                reveal: false
                message: The backend of the base has the port `{found}`. In the old manifest, it is 80.
          - unchanged:
              files: [forecast-config/base/ingress.yaml]
              except: [$.apiVersion, "$.spec.rules[*].http.paths[*]['backend','pathType']"]

  - id: overlay
    checks:
      - id: cronjob
        goal: The overlay builds the CronJob of the base, with the production schedule
        kustomize: {folder: forecast-config/production, uses: [forecast-config/base/cronjob.yaml]}
        path: $[?@.kind=='CronJob']
        message: The output of the overlay has no CronJob.
        reveal: false
        all_of:
          - {path: $.apiVersion, equals: batch/v1, message: "The CronJob in the output has the API version `{found}`, which is not served."}
          - {path: $.metadata.namespace, equals: "${{ namespace }}"}
          - path: $.spec.schedule
            equals: ${{ minute }} 4 * * *
            message: The CronJob in the output has the schedule `{found}`. The overlay used to set `${{ minute }} 4 * * *`.
      - id: ingress
        goal: The overlay builds the Ingress of the base, with the production host and port
        points: 2
        kustomize: {folder: forecast-config/production, uses: [forecast-config/base/ingress.yaml]}
        path: $[?@.kind=='Ingress']
        message: The output of the overlay has no Ingress.
        reveal: false
        all_of:
          - path: $.apiVersion
            equals: networking.k8s.io/v1
            message: The Ingress in the output has the API version `{found}`, which is not served.
          - {path: $.metadata.namespace, equals: "${{ namespace }}"}
          - path: $.spec.rules[*].host
            match: all
            equals: ${{ host }}
            message: The Ingress in the output has the host `{found}`. The overlay used to set `${{ host }}`.
          - path: $.spec.rules[*].http.paths[*].backend
            match: all
            one_of:
              - {service: {name: forecast, port: {number: "${{ port }}"}}}
              - {service: {name: forecast, port: {name: production}}}
            message: The Ingress in the output has the backend `{found}`. It must be port ${{ port }} of Service `forecast`.

  - id: apply
    checks:
      - id: same-app
        goal: The Deployment and the Service have not changed
        guard: true
        unchanged: {objects: [deployment/forecast, service/forecast]}
      - id: applied
        goal: The cluster has the objects of the overlay
        applied: forecast-config/production
      - id: answers
        goal: The production host serves the production page
        needs: [applied]
        within: 10
        request: {url: "http://${{ host }}/"}
        path: $.body
        contains: production ${{ page }}
        reveal: false
        message: The host answers `{found}`, which is not the production page.
