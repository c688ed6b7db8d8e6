format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [services, debugging]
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
        goal: Service `${{ apps[0] }}` fits its pods as they were given to you
        guard: true
        object: service/${{ apps[0] }}
        path: $.spec.selector
        selects: {app: "${{ apps[0] }}", release: "r${{ release }}"}
        message: The Service does not lead to the pods that the Deployment made. Compare the two, and change the Service.
      - id: answers
        goal: It answers from its own pods
        within: 5
        request: {url: "http://${{ apps[0] }}/", count: 10}
        path: $.json.app
        equals: ${{ apps[0] }}

  - id: second
    checks:
      - id: answers
        goal: Service `${{ apps[1] }}` answers from its own pods
        within: 5
        request: {url: "http://${{ apps[1] }}/", count: 10}
        path: $.json.app
        equals: ${{ apps[1] }}

  - id: third
    checks:
      - id: safeguards
        goal: Service `${{ apps[2] }}` is still protected from unhealthy pods
        guard: true
        run:
          script: kubectl get deployment/${{ apps[2] }} service/${{ apps[2] }} -o json
          format: json
        all_of:
          - path: $.items[0].spec.template.spec.containers[0].readinessProbe
            message: Deployment `${{ apps[2] }}` has lost its readiness probe.
          - path: $.items[1].spec.publishNotReadyAddresses
            present: false
            message: The Service now sends requests to pods whether or not they are Ready.
      - id: answers
        goal: It answers from its own pods
        within: 8
        request: {url: "http://${{ apps[2] }}/", count: 10}
        path: $.json.app
        equals: ${{ apps[2] }}
