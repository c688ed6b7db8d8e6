format: 1
difficulty: intro
minutes: 10
activity: build
competencies: [probes, services]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  EndpointSlices: https://kubernetes.io/docs/concepts/services-networking/endpoint-slices/
shares_lab: true
namespace: ckad-obs
images: ["lab.test/app:v1"]
pictures: [timeline]

setup:
  - apply: catalog.yaml
  - wait: {healthy: {object: deployment/catalog, seconds: 0}}

steps:
  - id: probes
    checks:
      - id: readiness
        goal: The readiness probe requests `/readyz` on port 8080
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet
        all_of:
          - {path: $.path, equals: /readyz}
          - {path: $.port, equals: 8080}
          - &plain {path: $.scheme, equals: HTTP}
          - &own-pod
            path: $.host
            present: false
            message: The probe sets `host`, so the kubelet does not send it to the Pod's own address. Remove that field.
      - id: quick
        goal: It detects a fault within 10 seconds
        needs: [readiness]
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe
        formula: periodSeconds * failureThreshold
        at_most: 10
        message: This probe can take {found} s to detect a fault, and the limit is 10 s. A field that you do not set has its default value.
      - id: liveness
        goal: The liveness probe requests `/healthz` on port 8080
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].livenessProbe.httpGet
        all_of:
          - {path: $.path, equals: /healthz}
          - {path: $.port, equals: 8080}
          - *plain
          - *own-pod

  - id: gate
    checks:
      - id: replicas
        goal: "`catalog` still has 3 replicas"
        guard: true
        object: deployment/catalog
        path: $.spec.replicas
        equals: 3
      - id: one-out
        goal: The Service has two ready endpoints, and one that is not ready
        needs: [replicas]
        points: 2
        within: 15
        object: endpointslices
        all_of:
          - path: $[?@.metadata.labels['kubernetes.io/service-name']=='catalog'].endpoints[?@.conditions.ready==true]
            count: 2
            message: "Ready endpoints of Service catalog: {found}. The task asks for 2 of the 3."
          - path: >-
              $[?@.metadata.labels['kubernetes.io/service-name']=='catalog'].endpoints[?@.conditions.ready==false
              && @.conditions.terminating==false]
            count: 1
            message: "Endpoints of Service catalog that are not ready: {found}. The task asks for 1."
      - id: no-restart
        goal: The Pod that is not Ready is reloading, and has not been restarted
        needs: [one-out]
        parts:
          - object: pods
            path: >-
              $[?@.metadata.labels.app=='catalog' && !@.metadata.deletionTimestamp
              && @.status.containerStatuses[?@.ready==false && @.restartCount > 0]].metadata.name
            present: false
            message: The Pod that is not Ready has been restarted. Delete it, and put its replacement into the reloading state.
          # No other kind can send a request to the one Pod that is not Ready.
          - run:
              script: |
                address=$(kubectl get pods -l app=catalog -o json | jq -r 'first(.items[]
                  | select(.metadata.deletionTimestamp == null and any(.status.containerStatuses[]?; .ready | not))).status.podIP')
                for page in healthz readyz; do curl -s -m 20 -o /dev/null -w '%{http_code} ' "$address:8080/$page" || true; done
            equals: 200 503
            reveal: false
            message: >-
              The Pod that is not Ready answers `/healthz` and `/readyz` with `{found}`. In the reloading state it answers
              `200 503`. Look with: `kubectl -n ckad-obs get pods -o wide`
      - id: address
        goal: "`unready.txt` holds an IP address"
        needs: [one-out]
        label: Address
        answer: unready.txt
        points: 0
        matches: '\d+\.\d+\.\d+\.\d+'
        message: "unready.txt holds `{found}`, which is not an IP address. Look with: `kubectl -n ckad-obs get endpointslices -o yaml`"
      - id: right-address
        goal: It holds only the address that is marked as not ready
        needs: [address]
        saved_list:
          file: unready.txt
          of: pods
          rows: $[?@.metadata.labels.app=='catalog' && @.status.containerStatuses[?@.ready==false]]
          columns: [$.status.podIP]
        hint: "Write only the IP address whose endpoint has `ready: false`."

accepted:
  - changes: ["deployment/catalog *.readinessProbe.periodSeconds: lowered", "deployment/catalog *.readinessProbe.failureThreshold: lowered"]
    reason: The probe still detects a fault within 10 seconds.
  - changes: ["deployment/catalog *.livenessProbe.initialDelaySeconds: *"]
    reason: The liveness probe may have any timing.
  - changes: ["deployment/catalog: touched", "service/catalog: touched"]
    reason: The task protects only the number of replicas.
