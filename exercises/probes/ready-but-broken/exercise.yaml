format: 1
difficulty: exam
minutes: 15
activity: mend
competencies: [debugging, services, probes]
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
        goal: Service `orders` answers from its own pods
        points: 2
        within: 8
        request: {url: "http://orders/", count: 10}
        path: $.json.pod
        matches: ^orders-

  - id: search
    checks:
      - id: indexer
        goal: "`search-indexer` keeps running"
        guard: true
        healthy: {object: deployment/search-indexer, seconds: 0}
      - id: answers
        goal: Service `search` answers every time, from its own pods
        needs: [indexer]
        points: 2
        within: 8
        request: {url: "http://search/", count: 60}
        path: $.json.pod
        matches: ^search-
        not: {contains: indexer}

  - id: profile
    checks:
      - id: store
        goal: "`profile` still uses a session store"
        guard: true
        object: deployment/profile
        path: $.spec.template.spec.containers[0].env[?@.name=='DEPENDENCY_URL'].value
        matches: ^http://(session|10\.)
        message: The application needs a DEPENDENCY_URL that leads to the session store.
      - id: rolled-out
        goal: Its pods are Ready
        needs: [store]
        guard: true
        healthy: {object: deployment/profile, seconds: 0, ready_within: 20}
      - id: answers
        goal: Service `profile` answers from its own pods
        needs: [rolled-out]
        within: 8
        request: {url: "http://profile/", count: 10}
        path: $.json.pod
        matches: ^profile-
      - id: honest
        goal: Its readiness probe fails when the session store cannot be reached
        needs: [rolled-out]
        probe:
          object: deployment/profile
          type: readiness
          after: until wget -qO- 'http://localhost:8080/control?dependency_url=http://localhost:1'; do sleep 0.2; done
          passes: false
