format: 1
difficulty: intro
minutes: 10
activity: build
competencies: [probes, services]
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
        goal: Readiness asks `/readyz` on port 8080
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet
        all_of:
          - {path: $.path, equals: /readyz}
          - {path: $.port, equals: 8080}
      - id: quick
        goal: It acts within 10 seconds
        needs: [readiness]
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe
        formula: periodSeconds * failureThreshold
        at_most: 10
        message: This probe can take {found} s to act. A field that you leave out has its default.
      - id: liveness
        goal: Liveness asks `/healthz` on port 8080
        object: deployment/catalog
        path: $.spec.template.spec.containers[?@.name=='app'].livenessProbe.httpGet
        all_of:
          - {path: $.path, equals: /healthz}
          - {path: $.port, equals: 8080}

  - id: gate
    checks:
      - id: replicas
        goal: "`catalog` still asks for 3 replicas"
        guard: true
        object: deployment/catalog
        path: $.spec.replicas
        equals: 3
      - id: one-out
        goal: The Service has two ready endpoints, and one that is not
        needs: [replicas, probes/readiness]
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
            message: "Endpoints of Service catalog that are not ready: {found}. The third pod should still be there."
      - id: no-restart
        goal: The unready pod is reloading, and has not been restarted
        needs: [one-out]
        python: not_restarted
      - id: address
        goal: "`unready.txt` holds its address"
        needs: [one-out]
        label: Address
        answer: unready.txt
        points: 0
        matches: '\d+\.\d+\.\d+\.\d+'
      - id: right-address
        goal: That is the address which is marked as not ready
        needs: [address]
        python: names_the_address
