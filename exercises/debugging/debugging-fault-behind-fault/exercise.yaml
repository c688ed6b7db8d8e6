format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [debugging, services, logs]
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  Init Containers: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "lab.test/app:v1", "lab.test/app:v2"]

values:
  ns: {one_of: [ladder, latch, loom, lumber]}
  app: {one_of: [basket, wishlist, returns, vouchers]}
  backend: {one_of: [stock, ledger, catalog]}
  suffix: {one_of: [api, svc, internal]}
  service: {formula: "backend ~ '-' ~ suffix"}
  stale: {one_of: [staging, legacy, preview]}
  port: {one_of: [8081, 8088, 8800, 9080]}

setup:
  - apply: shop.yaml
  - wait: {healthy: {object: "deployment/${{ backend }}", seconds: 0}}
  - wait: {object: pods, path: "$[?@.status.initContainerStatuses[0].state.running]", count: 1}

steps:
  - id: start
    checks:
      - id: still-waits
        goal: The init container of `${{ app }}` and Deployment `${{ backend }}` are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ app }}"], only: [$.spec.template.spec.initContainers]}
          - unchanged: {objects: ["deployment/${{ backend }}"]}
      - id: backend
        goal: The object that the init container waits for exists, and leads to `${{ backend }}` on port 80
        points: 2
        within: 8
        parts:
          - object: services
            path: $[?@.metadata.name=='${{ service }}']
            message: The name that the init container waits for does not exist in namespace `${{ namespace }}`. Its log gives the name.
          - request: {url: "http://${{ service }}.${{ namespace }}.svc.cluster.local/", count: 5}
            path: $.json.pod
            matches: ^${{ backend }}-
            message: The answer of Service `${{ service }}` does not come from a Pod of `${{ backend }}`.

  - id: ready
    checks:
      - id: probe-kept
        goal: Container `app` has the same image and command, and an HTTP readiness probe with the same path
        guard: true
        parts:
          - object: deployment/${{ app }}
            all_of:
              - path: $.spec.template.spec.containers[?@.name=='app']
                message: The Pod template has no container `app`. It must keep that name.
              - path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet
                message: Container `app` has no HTTP readiness probe. The task says to keep it.
              - path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet.path
                equals: /
                message: The readiness probe has the path `{found}`. It must keep the path `/`.
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only:
                - $.spec.template.spec.containers[?@.name=='app']['image','command','args']
                - $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet.host
      - id: uses-backend
        goal: The running application calls `${{ backend }}` by the name of its Service
        needs: [start/still-waits, start/backend]
        within: 20
        exec:
          object: deployment/${{ app }}
          container: app
          command: [sh, -c, 'echo "$DEPENDENCY_URL"']
        matches: ^http://${{ service }}([.:/]|\s*$)
        message: >-
          In the running container, `DEPENDENCY_URL` is `{found}`. It must be an `http://` address with the name of the
          Service of `${{ backend }}`.
      - id: ready
        goal: The Pod of `${{ app }}` is Ready
        needs: [uses-backend]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 25}

  - id: answer
    checks:
      - id: answers
        goal: Service `${{ app }}` answers on port 80, from the Pod of `${{ app }}`
        points: 2
        within: 8
        request: {url: "http://${{ app }}/", count: 5}
        path: $.json.pod
        matches: ^${{ app }}-
        message: The answer does not come from a Pod of `${{ app }}`.

accepted:
  - changes: ["deployment/${{ app }}: touched", "service/${{ app }}: touched", "configmap/${{ app }}-settings: touched"]
    reason: Of this application, the task protects only the init container, the image, the command and the probe.
  - changes: ["service/${{ service }} spec: widened to the nodes", "service/${{ service }} metadata.labels*"]
    reason: The task gives no type and no labels for the Service.
  - changes: ["deployment/${{ app }} spec.template.spec.containers[app].env[PORT].value: dropped"]
    reason: With an empty `PORT` the application listens on 8080, which is the port that this solution chose.
