format: 1
activity: mend
difficulty: exam
minutes: 6
competencies: [probes, debugging, configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/

values:
  ns: {one_of: [gondola-ops, hammock-ops, igloo-ops]}
  app: {one_of: [rentals, lodging, cabins]}
  status: {one_of: [401, 403, 410]}
  port: {one_of: [8099, 8686, 9095]}
  path: {one_of: [/status/ready, /internal/ready, /checks/ready]}
  delay: {one_of: [12, 15, 18]}
  period: {one_of: [20, 25, 30]}

setup:
  - apply: app.yaml
  - wait: {object: events, path: "$[?@.reason=='Unhealthy' && search(@.message, 'statuscode')]", match: any}

steps:
  - id: cause
    checks:
      - id: status
        goal: "`status.txt` has the HTTP status code that the failing probe got"
        label: HTTP status code
        answer: rental-probe/status.txt
        equals: ${{ status }}

  - id: readiness
    checks:
      - id: rest
        goal: Only the address of the readiness probe, the ports and the liveness probe have changed
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}", "configmap/${{ app }}-nginx", "service/${{ app }}"]
          except:
            - $.spec.template.spec.containers[*]['livenessProbe','ports']
            - $.spec.template.spec.containers[*].readinessProbe.httpGet['path','port']
      - id: endpoint
        goal: The readiness probe uses the application's readiness endpoint
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].readinessProbe.httpGet
        reveal: false
        all_of:
          - {path: $.path, equals: "${{ path }}", message: "The readiness probe has the path `{found}`, which is not that of the readiness endpoint."}
          - {path: $.port, equals: "${{ port }}", message: "The readiness probe uses port {found}, which is not that of the readiness endpoint."}
      - id: serves
        goal: The Pod is Ready, and the Service answers
        within: 4
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 8}
          - request: {url: "http://${{ app }}/"}
            path: $.body
            contains: welcome
            reveal: false
            message: The Service answers `{found}`, which is not the application's page.

  - id: liveness
    checks:
      - id: probe
        goal: The container has a TCP liveness probe on port 8080, with the given timing
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].livenessProbe
        all_of:
          - {path: $.tcpSocket.port, equals: 8080}
          - {path: $.tcpSocket.host, present: false}
          - {path: $.initialDelaySeconds, equals: "${{ delay }}"}
          - {path: $.periodSeconds, equals: "${{ period }}"}
          - {path: $.failureThreshold, equals: 2}
