format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [probes, debugging]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
shares_lab: true
namespace: ckad-obs
images: ["lab.test/app:v1"]
pictures: [timeline]

setup:
  - apply: services.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].restartCount > 0]", count: 3}

steps:
  - id: http
    checks:
      - id: same-app
        goal: Only the probes of `storefront` have been changed
        guard: true
        unchanged:
          objects: [deployment/storefront, service/storefront]
          # A probe can use a port's name only if the port is declared.
          except: &probes ["$.spec.template.spec.containers[*]['livenessProbe','readinessProbe','startupProbe','ports']"]
      - id: survives
        goal: It is not restarted while the database is down
        needs: [same-app]
        parts:
          - object: deployment/storefront
            path: $.spec.template.spec.containers[0]
            all_of:
              - path: $.livenessProbe.httpGet.path
                default: /healthz
                matches: ^/healthz(\?|$)
                message: The liveness probe requests `{found}`, which fails while the database is down.
              - {path: $.livenessProbe.httpGet.port, default: 8080, equals: 8080}
              - &starts-alone
                not: {path: $.startupProbe..*, match: any, matches: ^/$|readyz|readiness}
                message: The startup probe fails while the database is down, and a startup probe that fails also restarts the container.
          - probe:
              object: deployment/storefront
              type: liveness
              after: &outage until wget -qO- 'http://localhost:8080/control?dependency_url=http://localhost:1'; do sleep 0.2; done
        hint: The liveness probe must pass even when the database cannot be reached.
      - id: hang
        goal: It is restarted when it hangs
        needs: [survives]
        parts:
          - object: deployment/storefront
            path: $.spec.template.spec.containers[0].livenessProbe
            all_of:
              - &in-time
                formula: initialDelaySeconds + periodSeconds * failureThreshold
                at_most: 120
                message: The probe can take {found} seconds to act, and the limit is 120.
          - probe:
              object: deployment/storefront
              type: liveness
              after: until wget -qO- 'localhost:8080/control?live=false'; do sleep 0.2; done
              passes: false
        hint: The liveness probe must fail when the process hangs. A process that hangs still accepts connections.
      - id: no-traffic
        goal: It gets traffic while the database is up, and not while it is down
        needs: [same-app]
        parts:
          - object: deployment/storefront
            path: $.spec.template.spec.containers[0].readinessProbe
            all_of:
              - path: $.httpGet.path
                default: /readyz
                matches: ^/(readyz|api/.*)?(\?|$)
                message: The readiness probe requests `{found}`, which does not report whether the database is up.
              - {path: $.httpGet.port, default: 8080, equals: 8080}
              - *in-time
          - probe: {object: deployment/storefront, type: readiness, after: *outage, passes: false}
          # With no address to try, the application takes its database to be up.
          - probe:
              object: deployment/storefront
              type: readiness
              after: until wget -qO- 'localhost:8080/control?dependency_url=none'; do sleep 0.2; done
        hint: The readiness probe must ask the application, and pass exactly while the application can reach the database.

  - id: grpc
    checks:
      - id: same-app
        goal: Only the probes of `pricing` have been changed
        guard: true
        unchanged: {objects: [deployment/pricing, service/pricing], except: *probes}
      - id: handlers
        goal: It has a gRPC liveness probe and a gRPC readiness probe on port 9090, which act within 120 seconds
        needs: [same-app]
        object: deployment/pricing
        path: $.spec.template.spec.containers[0]
        all_of:
          - {path: $.livenessProbe.grpc.port, equals: 9090}
          - {path: $.readinessProbe.grpc.port, equals: 9090}
          - {path: $.livenessProbe, all_of: [*in-time]}
          - {path: $.readinessProbe, all_of: [*in-time]}
      - id: survives
        goal: It is not restarted while the database is down
        needs: [handlers]
        parts:
          - object: deployment/pricing
            path: $.spec.template.spec.containers[0]
            all_of:
              - path: $.livenessProbe.grpc.service
                default: ""
                one_of: [liveness, ""]
                message: The liveness probe asks for the service name `{found}`, which fails while the database is down.
              - *starts-alone
          - probe: {object: deployment/pricing, type: liveness, after: *outage}
      - id: no-traffic
        goal: It gets traffic while the database is up, and not while it is down
        needs: [handlers]
        parts:
          - object: deployment/pricing
            path: $.spec.template.spec.containers[0].readinessProbe.grpc.service
            default: ""
            equals: readiness
            message: The readiness probe asks for the service name `{found}`, which does not report whether the database is up.
          - probe: {object: deployment/pricing, type: readiness, after: *outage, passes: false}

  - id: recover
    checks:
      - id: database
        goal: "`inventory-db` has 1 Ready replica, and is otherwise unchanged"
        points: 0
        parts:
          - {object: deployment/inventory-db, path: $.spec.replicas, equals: 1}
          - unchanged: {objects: [deployment/inventory-db, service/inventory-db], except: [$.spec.replicas]}
          - healthy: {object: deployment/inventory-db, seconds: 0}
      - id: storefront
        goal: "`storefront` is Ready and keeps running"
        needs: [database, http/survives]
        # A probe may take 120 seconds, so one that can never pass is reported without that wait.
        parts:
          - object: deployment/storefront
            path: $.spec.template.spec.containers[0].readinessProbe.httpGet.path
            default: /readyz
            matches: ^/(healthz|readyz|api/.*)?(\?|$)
            message: &unknown The readiness probe asks for `{found}`, which the application does not have. So the Pod cannot become Ready.
          - healthy: {object: deployment/storefront, seconds: 5, ready_within: 120}
      - id: pricing
        goal: "`pricing` is Ready and keeps running"
        needs: [database, grpc/survives]
        parts:
          - object: deployment/pricing
            path: $.spec.template.spec.containers[0].readinessProbe.grpc.service
            default: ""
            one_of: [liveness, readiness, ""]
            message: *unknown
          - healthy: {object: deployment/pricing, seconds: 5, ready_within: 120}

accepted:
  - changes: ["deployment/* *Probe.*Seconds: *"]
    reason: Any timing is right if the probe acts within 120 seconds.
  - changes: ["deployment/storefront *.readinessProbe.httpGet.path: dropped"]
    reason: The path is then /, which also fails just while the database is down or the process hangs.
  - changes: ["deployment/pricing *.livenessProbe.grpc.service: dropped"]
    reason: With no service name, the server reports on its own process, as it does for liveness.
