format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [probes, debugging]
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
        goal: "`storefront` is the same application, with the same database"
        guard: true
        object: deployment/storefront
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of: &same-app
          - {path: $.image, image: "lab.test/app:v1"}
          - {path: $.commandLine, equals: ""}
          - {path: "$.env[?@.name=='DEPENDENCY_URL'].value", equals: "http://inventory-db/healthz"}
      - id: survives
        goal: It is not restarted while the database is away
        needs: [same-app]
        probe:
          object: deployment/storefront
          type: liveness
          after: &outage until wget -qO- 'http://localhost:8080/control?dependency_url=http://localhost:1'; do sleep 0.2; done
        hint: The copy's database was made unreachable. A restart would not cure that.
      - id: hang
        goal: It is restarted when it hangs
        needs: [survives]
        probe:
          object: deployment/storefront
          type: liveness
          after: until wget -qO- 'localhost:8080/control?live=false'; do sleep 0.2; done
          passes: false
        hint: The copy was made to hang. A hung process still accepts connections.
      - id: no-traffic
        goal: It gets no traffic while the database is away
        needs: [same-app]
        probe: {object: deployment/storefront, type: readiness, after: *outage, passes: false}

  - id: grpc
    checks:
      - id: same-app
        goal: "`pricing` is the same application, with the same database"
        guard: true
        object: deployment/pricing
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of: *same-app
      - id: handlers
        goal: It has a gRPC liveness probe and a gRPC readiness probe, on port 9090
        needs: [same-app]
        object: deployment/pricing
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of:
          - {path: $.livenessProbe.grpc.port, equals: 9090}
          - {path: $.readinessProbe.grpc.port, equals: 9090}
      - id: survives
        goal: It is not restarted while the database is away
        needs: [handlers]
        probe: {object: deployment/pricing, type: liveness, after: *outage}
        hint: The copy's database was made unreachable. A service name that the server does not know fails too.
      - id: no-traffic
        goal: It gets no traffic while the database is away
        needs: [handlers]
        probe: {object: deployment/pricing, type: readiness, after: *outage, passes: false}
        hint: With no service name, the server reports only on its own process.

  - id: recover
    checks:
      - id: database
        goal: "`inventory-db` is up"
        points: 0
        healthy: {object: deployment/inventory-db, seconds: 0}
      - id: storefront
        goal: "`storefront` is Ready and stays up"
        needs: [database, http/survives]
        healthy: {object: deployment/storefront, seconds: 5, ready_within: 25}
      - id: pricing
        goal: "`pricing` is Ready and stays up"
        needs: [database, grpc/survives]
        healthy: {object: deployment/pricing, seconds: 5, ready_within: 25}
