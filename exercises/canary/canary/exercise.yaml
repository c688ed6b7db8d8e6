format: 1
difficulty: practice
minutes: 45
competencies: [strategies, crds]
docs:
  Virtual Service: https://istio.io/latest/docs/reference/config/networking/virtual-service/
  Destination Rule: https://istio.io/latest/docs/reference/config/networking/destination-rule/
  Mirroring: https://istio.io/latest/docs/tasks/traffic-management/mirroring/
beyond_exam: true
namespace: ckad-mesh
requires: {addons: [mesh], cluster_changes: true}
images: ["lab.test/app:v1", "lab.test/app:v2", "curlimages/curl:8.16.0"]
pictures: [traffic, snapshots]

setup:
  - apply: checkout.yaml
  - apply: policy.yaml
  - script: await-policy.sh
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 5}

steps:
  - id: subsets
    checks:
      - id: rule
        goal: DestinationRule `checkout` is for Service `checkout`
        object: destinationrule/checkout
        path: $.spec.host
        one_of: [checkout, "checkout.${{ namespace }}.svc.cluster.local"]
      - id: select-pods
        goal: Subsets `v1` and `v2` each select the Pods of that version
        needs: [rule]
        object: destinationrule/checkout
        all_of:
          - path: $.spec.subsets[?@.name=='v1']
            message: DestinationRule checkout has no subset named v1.
            all_of:
              - {path: $.labels, message: "Subset v1 has no labels, so it selects the Pods of both versions."}
              - path: $.labels
                selects: {app: checkout, version: v1}
                message: Subset v1 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v1`.
              - path: $.labels
                not: {selects: {app: checkout, version: v2}}
                message: Subset v1 has the labels `{found}`, so it also selects the Pods of v2.
          - path: $.spec.subsets[?@.name=='v2']
            message: DestinationRule checkout has no subset named v2.
            all_of:
              - {path: $.labels, message: "Subset v2 has no labels, so it selects the Pods of both versions."}
              - path: $.labels
                selects: {app: checkout, version: v2}
                message: Subset v2 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v2`.
              - path: $.labels
                not: {selects: {app: checkout, version: v1}}
                message: Subset v2 has the labels `{found}`, so it also selects the Pods of v1.

  - id: baseline
    checks:
      - id: routes
        goal: "`vs-baseline.yaml` sends all requests to v1"
        file: vs-baseline.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: "/api/orders?page=2"}
            - headers: {x-tester: internal}
          all_requests: true
          split: {v1: 100}
          mirror: {}

  - id: split
    checks:
      - id: routes
        goal: "`vs-90-10.yaml` sends 90% of requests to v1 and 10% to v2"
        file: vs-90-10.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: "/api/orders?page=2"}
            - headers: {x-tester: internal}
          all_requests: true
          split: {v1: 90, v2: 10}
          mirror: {}

  - id: rejected
    checks:
      - id: refused
        goal: "`vs-invalid.yaml` is rejected because of its weights"
        file: vs-invalid.yaml
        object: virtualservice/checkout
        refused: must total 100
        all_of:
          - path: $.spec.hosts[*]
            match: any
            one_of: [checkout, "checkout.${{ namespace }}.svc.cluster.local"]
          - {path: "$.spec.http[*].route[?@.destination.subset=='v1']", match: any, message: vs-invalid.yaml has no destination with subset v1.}
          - {path: "$.spec.http[*].route[?@.destination.subset=='v2']", match: any, message: vs-invalid.yaml has no destination with subset v2.}
          - path: $.spec.http[*].route[*].destination.host
            match: all
            one_of: [checkout, "checkout.${{ namespace }}.svc.cluster.local"]
      - id: saved
        goal: "`rejected.txt` contains the error message"
        file: rejected.txt
        format: text
        matches: must\s+total\s+100
        message: rejected.txt does not contain the error message of the policy. kubectl writes it to standard error.

  - id: header
    checks:
      - id: testers
        goal: "In `vs-header.yaml`, testers always reach v2"
        file: vs-header.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - headers: {x-tester: internal}
            - {method: POST, path: /api/orders, headers: {x-tester: internal}}
          split: {v2: 100}
          mirror: {}
      - id: others
        goal: All other requests are split 90/10
        file: vs-header.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: /api/orders}
            - headers: {x-tester: external}
            - headers: {x-tester: internal-guest}
            - headers: {x-tester: not-internal}
            - headers: {x-tester: INTERNAL}
          split: {v1: 90, v2: 10}
          mirror: {}

  - id: mirror
    checks:
      - id: replies
        goal: "In `vs-mirror.yaml`, every reply comes from v1"
        file: vs-mirror.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: "/api/orders?page=2"}
            - headers: {x-tester: internal}
          all_requests: true
          split: {v1: 100}
      - id: copies
        goal: Every request is copied to v2
        file: vs-mirror.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: "/api/orders?page=2"}
            - headers: {x-tester: internal}
          all_requests: true
          mirror: {v2: 100}

  - id: hash
    checks:
      - id: by-user
        goal: Both subsets choose their Pod by `x-user-id`
        needs: [subsets/rule]
        object: destinationrule/checkout
        routing: {service: checkout, hashed_on: x-user-id}

  - id: pin
    checks:
      - id: sticky
        goal: "In `vs-sticky.yaml`, new clients are split and then stay on their version"
        points: 2
        file: vs-sticky.yaml
        object: virtualservice/checkout
        routing: {service: checkout, sticky: true, mirror: {}, requests: [{}, {headers: {x-tester: internal}}]}

  - id: plan
    checks:
      - id: stages
        goal: "`canary-plan.yaml` is a valid plan for this release, with at least two stages"
        file: canary-plan.yaml
        format: canary-plan
        all_of:
          - {path: $.service, equals: checkout}
          - {path: $.stable, equals: v1}
          - {path: $.canary, equals: v2}
          - {path: "$.stages[1]", message: The plan has only one stage.}
          - {path: "$.stages[?@.maxErrorPercent >= 100]", present: false, message: "A stage allows 100% errors, so errors can never make it fail."}
      - id: way-back
        goal: It rolls back to v1, and cleans up the old version
        needs: [stages]
        file: canary-plan.yaml
        format: canary-plan
        all_of:
          - {path: $.rollback.to, equals: v1}
          - {path: $.cleanup.deployment, equals: checkout-v1}

  - id: live
    checks:
      - id: routes
        goal: The cluster's VirtualService `checkout` splits 50/50
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: "/api/orders?page=2"}
            - headers: {x-tester: internal}
            - headers: {cookie: version=v2}
          all_requests: true
          split: {v1: 50, v2: 50}
          mirror: {}
      - id: traffic
        goal: Real requests succeed, and about half reach v2
        needs: [routes]
        request: {url: "http://checkout/", count: 200, share: 0.5}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests.
        hint: "`mesh log` shows where each request went."

accepted:
  - changes: ["destinationrule/checkout *.labels.app: dropped"]
    reason: A subset chooses among the Pods of its Service, and they all have this label.
  - changes: ["canary-plan.yaml stages*", "canary-plan.yaml cleanup.afterSeconds: *"]
    reason: The task leaves the weights, times and limits to the learner, and two stages are enough.
  - changes: ["*.destination.port*: dropped", "*spec.gateways[mesh]: dropped"]
    reason: The Service has one port, and the mesh is the default gateway.
  - changes:
      - "vs-baseline.yaml spec.http[0].route[1]*"
      - "vs-mirror.yaml spec.http[0].route[1]*"
      - "vs-header.yaml spec.http[1].route[0]*"
    reason: This destination has the weight 0, which is also the default, so it gets no requests whatever it names.
  - changes: ["vs-invalid.yaml *.weight: *"]
    reason: The weights still do not add up to 100, and the policy still rejects them.
  - changes: ["vs-invalid.yaml spec.gateways[mesh]: changed", "vs-invalid.yaml *.port.number: *"]
    reason: This file is never stored. The task asks only for its host, its subsets and its weights.
  - changes: ["vs-sticky.yaml spec.http[1].match[0].headers.cookie.regex: dropped"]
    reason: The rule then matches any cookie. It comes after the rule for the other version, so every client still stays.
  - changes: ["vs-mirror.yaml *.mirrors[0].percentage: dropped"]
    reason: By default, every request is copied.
  - changes: ["vs-90-10.yaml *.timeout: *", "vs-90-10.yaml items[0].metadata.namespace: dropped"]
    reason: The task asks for no timeout, and `ckad-mesh` is the default namespace.
