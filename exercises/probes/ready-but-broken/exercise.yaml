format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [debugging, services, probes]
docs:
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
builds_on: [services]
shares_lab: true
namespace: ckad-obs
images: ["lab.test/app:v1"]

values:
  orders_port: {one_of: [8081, 8088, 8800, 9080]}
  store: {one_of: [session-store, session-cache, session-db]}

setup:
  - apply: shop.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 6}
  - wait: {request: {url: "http://profile/", status: 500}}

steps:
  - id: orders
    checks:
      - id: answers
        goal: Service `orders` answers from its own Pods
        points: 2
        within: 8
        parts:
          - request: {url: "http://orders/", count: 10}
            path: $.json.pod
            matches: ^orders-
            message: The reply came from Pod `{found}`, which belongs to another Deployment.
          - object: service/orders
            selects_pods_of: deployment/orders
            all_of: &later-pods
              - path: $.spec.selector
                message: The Service has no selector, so it does not find Pods that are created later.
              - path: $.spec.selector['pod-template-hash']
                present: false
                message: The Service selects by `pod-template-hash`, so it does not find the Pods of the next rollout.
          - healthy: {object: deployment/orders, seconds: 0, ready_within: 45}

  - id: search
    checks:
      - id: indexer
        goal: "`search-indexer` keeps running, and Deployment `search` is unchanged"
        guard: true
        parts:
          - unchanged: {objects: [deployment/search]}
          - healthy: {object: deployment/search-indexer, seconds: 0}
      - id: answers
        goal: Service `search` answers every time, from its own Pods
        needs: [indexer]
        points: 2
        within: 8
        parts:
          - object: service/search
            path: $.spec.selector
            selects: {app: search, role: web}
            reveal: false
            message: The selector `{found}` does not select the Pods that Deployment `search` creates later.
          - request: {url: "http://search/", count: 60}
            path: $.json.pod
            matches: ^search-
            not: {contains: indexer}
            message: The reply came from Pod `{found}`, which belongs to another Deployment.
          # With session affinity, one client's requests can all miss the wrong Pod.
          - object: endpointslices
            path: >-
              $[?@.metadata.labels['kubernetes.io/service-name']=='search'].endpoints[?@.conditions.ready==true
              && search(@.targetRef.name, 'indexer')]
            present: false
            message: Service `search` still has an endpoint that belongs to another Deployment, so some clients are refused.

  - id: profile
    checks:
      - id: store
        goal: "`profile` still has an address for the session store"
        guard: true
        object: deployment/profile
        path: $.spec.template.spec.containers[0]
        all_of:
          - any_of:
              - {path: "$.env[?@.name=='DEPENDENCY_URL']['value','valueFrom']"}
              - {path: $.envFrom}
            message: The variable `DEPENDENCY_URL` is not set. The application needs it to reach the session store.
          - path: $.env[?@.name=='DEPENDENCY_URL'].value
            default: ""
            not: {matches: '//10[.-]244[.-]'}
            message: "`{found}` is the address of one Pod, and stops working when that Pod is replaced."
      - id: rolled-out
        goal: Its Pods are Ready
        needs: [store]
        guard: true
        healthy: {object: deployment/profile, seconds: 0, ready_within: 45}
      - id: answers
        goal: Service `profile` answers from its own Pods, which use the session store
        needs: [rolled-out]
        within: 8
        parts:
          - request: {url: "http://profile/", count: 10}
            path: $.json.pod
            matches: ^profile-
            message: The reply came from Pod `{found}`, which belongs to another Deployment.
          - {object: service/profile, selects_pods_of: deployment/profile, all_of: *later-pods}
          - exec: {object: deployment/profile, command: [sh, -c, 'wget -qO- -T 5 "$DEPENDENCY_URL"']}
            matches: '"pod": "session-'
            message: "`DEPENDENCY_URL` does not lead to the session store. The reply from that address is `{found}`."
      - id: honest
        goal: Its readiness probe fails when the session store cannot be reached
        needs: [rolled-out]
        probe:
          object: deployment/profile
          type: readiness
          after: until wget -qO- 'http://localhost:8080/control?dependency_url=http://localhost:1'; do sleep 0.2; done
          passes: false
        hint: In that copy, the application could not reach the session store.

accepted:
  - changes:
      - "deployment/orders: touched"
      - "deployment/profile: touched"
      - "deployment/search-indexer: touched"
      - "deployment/${{ store }}: touched"
      - "service/*: touched"
    reason: Only Deployment search must stay unchanged.
  - changes: ["deployment/profile *.readinessProbe.httpGet.path: dropped"]
    reason: The path is then /, which also fails when the application cannot reach the store.
  - changes: ["deployment/search-indexer spec.selector.matchLabels.app: dropped"]
    reason: The label role=indexer alone selects the same Pods.
  - changes: ["service/sessions spec: widened to the nodes"]
    reason: The task does not say how the application reaches the store.
  - changes: ["deployment/orders *.env[PORT].value: dropped"]
    reason: With an empty PORT, the application listens on 8080, where the Service sends its requests.
