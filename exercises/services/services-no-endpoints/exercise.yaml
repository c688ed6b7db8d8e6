format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [services, debugging]
docs:
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]

values:
  ns: {one_of: [tundra, tarn, trench, tideway]}
  apps: {shuffle: [forecast, radar, alerts, archive, stations]}
  release: {between: [21, 48]}
  port: {one_of: [8081, 8088, 8800, 9080]}
  port_name: {one_of: [web, rest, public]}
  health: {one_of: [/healthz, /health, /status]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].state.running]", count: 3}
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: first
    checks:
      - id: service-mended
        goal: Deployment `${{ apps[0] }}` and its Pods are unchanged, and the Service selects those Pods
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ apps[0] }}", "configmap/${{ apps[0] }}"]}
          - object: pods
            path: >-
              $[?match(@.metadata.generateName, '${{ apps[0] }}-.*') && !@.metadata.deletionTimestamp
              && (length(@.metadata.labels) != 3 || @.metadata.labels.release != 'r${{ release }}')].metadata.name
            match: all
            default: ""
            equals: ""
            message: The labels of Pod `{found}` have been changed. Delete that Pod, and the Deployment creates a new one.
          - {object: "service/${{ apps[0] }}", path: $.spec.selector, message: &none "The Service has no selector, so it selects no Pod."}
          - object: service/${{ apps[0] }}
            path: $.spec.selector
            selects: {app: "${{ apps[0] }}", release: "r${{ release }}"}
            message: The Service's selector is `{found}`, which does not match the labels in the Deployment's Pod template.
      - id: answers
        goal: Service `${{ apps[0] }}` answers from its own Pods only
        within: 5
        parts:
          - {object: "service/${{ apps[0] }}", path: $.spec.selector, message: *none}
          - object: service/${{ apps[0] }}
            path: $.spec.selector
            not:
              any_of:
                - selects: {app: "${{ apps[1] }}", release: "r${{ release }}"}
                - selects: {app: "${{ apps[2] }}", release: "r${{ release }}"}
            message: The Service's selector is `{found}`, which also selects the Pods of another Deployment.
          - request: {url: "http://${{ apps[0] }}/", count: 10}
            path: $.json.app
            equals: ${{ apps[0] }}

  - id: second
    checks:
      - id: rest
        goal: ConfigMap `${{ apps[1] }}` is unchanged
        guard: true
        unchanged: {objects: ["configmap/${{ apps[1] }}"]}
      - id: answers
        goal: Service `${{ apps[1] }}` answers from its own Pods only
        within: 5
        parts:
          - {object: "service/${{ apps[1] }}", path: $.spec.selector, message: *none}
          - object: service/${{ apps[1] }}
            path: $.spec.selector
            not:
              any_of:
                - selects: {app: "${{ apps[0] }}", release: "r${{ release }}"}
                - selects: {app: "${{ apps[2] }}", release: "r${{ release }}"}
            message: The Service's selector is `{found}`, which also selects the Pods of another Deployment.
          - request: {url: "http://${{ apps[1] }}/", count: 10}
            path: $.json.app
            equals: ${{ apps[1] }}

  - id: third
    checks:
      - id: safeguards
        goal: Service `${{ apps[2] }}` still sends no requests to unhealthy Pods, and the ConfigMap is unchanged
        guard: true
        parts:
          - object: deployment/${{ apps[2] }}
            path: $.spec.template.spec.containers[*].readinessProbe
            match: any
            message: Deployment `${{ apps[2] }}` no longer has a readiness probe, so an unhealthy Pod would get requests.
          - object: service/${{ apps[2] }}
            path: $.spec.publishNotReadyAddresses
            present: false
            message: The Service has `publishNotReadyAddresses`, so it also sends requests to Pods that are not Ready.
          - unchanged: {objects: ["configmap/${{ apps[2] }}"]}
      - id: answers
        goal: It answers from its own Pods only, while they report that they are healthy
        within: 8
        parts:
          - {object: "service/${{ apps[2] }}", path: $.spec.selector, message: *none}
          - object: service/${{ apps[2] }}
            path: $.spec.selector
            not:
              any_of:
                - selects: {app: "${{ apps[0] }}", release: "r${{ release }}"}
                - selects: {app: "${{ apps[1] }}", release: "r${{ release }}"}
            message: The Service's selector is `{found}`, which also selects the Pods of another Deployment.
          - request: {url: "http://${{ apps[2] }}/", count: 10}
            path: $.json.app
            equals: ${{ apps[2] }}
          - object: deployment/${{ apps[2] }}
            path: $.spec.template.spec.containers[*].readinessProbe
            match: any
            any_of:
              - {path: $.httpGet.path, equals: "${{ health }}"}
              - path: $.exec
                formula: command | join(' ')
                matches: ${{ health }}\b
                all_of:
                  - any_of: [{not: {matches: curl}}, {matches: '\s-\w*f|--fail|[|=]|grep'}]
                    message: The readiness probe runs `{found}`. Without `--fail`, `curl` succeeds even when the reply is an error.
            message: The Deployment has no readiness probe that requests `${{ health }}`, where the application reports its health.
          - healthy: {object: "deployment/${{ apps[2] }}", seconds: 0, ready_within: 10}

accepted:
  - changes:
      - "service/${{ apps[0] }}: touched"
      - "service/${{ apps[1] }}: touched"
      - "service/${{ apps[2] }}: touched"
      - "deployment/${{ apps[1] }}: touched"
      - "deployment/${{ apps[2] }}: touched"
    reason: The task allows changes to these objects. Only the first Deployment and the ConfigMaps must stay unchanged.
  - changes: ["service/${{ apps[0] }} spec.selector.release: dropped"]
    reason: The label `app` alone selects the same Pods.
