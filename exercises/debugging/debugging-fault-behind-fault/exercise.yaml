format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [debugging, services, logs]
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
        goal: "`${{ app }}` keeps its init container as it was"
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.initContainers[*].commandLine
        match: any
        contains: until nslookup ${{ service }}.${{ namespace }}.svc.cluster.local
        reveal: false
        message: The init container has been removed or changed. Give it what it waits for.
      - id: backend
        goal: What it waits for is there, and leads to `${{ backend }}` on port 80
        points: 2
        within: 8
        run:
          script: curl -s -m 3 http://${{ service }}.${{ namespace }}.svc.cluster.local/ || true
        matches: '"pod": *"${{ backend }}-'
        message: The name that the init container waits for does not lead from port 80 to the pod of `${{ backend }}`.

  - id: ready
    checks:
      - id: probe-kept
        goal: "`${{ app }}` keeps its HTTP readiness probe"
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app'].readinessProbe.httpGet.path
        one_of: [/, /readyz]
        reveal: false
        message: Container `app` no longer has a readiness probe that tests whether it can do its work.
      - id: uses-backend
        goal: The running application calls `${{ backend }}` by its Service's name
        needs: [start/backend]
        within: 20
        exec:
          object: deployment/${{ app }}
          container: app
          command: [sh, -c, 'echo "$DEPENDENCY_URL"']
        matches: ^http://${{ service }}([.:/]|\s*$)
        message: The running container is not set to call the Service of `${{ backend }}`. What does its log say?
      - id: ready
        goal: Its pod is Ready
        needs: [uses-backend]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 25}

  - id: answer
    checks:
      - id: answers
        goal: Service `${{ app }}` answers on port 80, from its own pod
        points: 2
        within: 8
        request: {url: "http://${{ app }}/", count: 5}
        path: $.json.pod
        matches: ^${{ app }}-
        message: The answer does not come from a pod of `${{ app }}`.
