format: 1
difficulty: practice
minutes: 45
competencies: [strategies, crds]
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
        goal: Subsets `v1` and `v2` each select the pods of that version
        needs: [rule]
        python: subsets_select_their_pods

  - id: baseline
    checks:
      - id: routes
        goal: "`vs-baseline.yaml` sends everything to v1"
        file: vs-baseline.yaml
        object: virtualservice/checkout
        routing: {service: checkout, split: {v1: 100}}

  - id: split
    checks:
      - id: routes
        goal: "`vs-90-10.yaml` splits 90/10"
        file: vs-90-10.yaml
        object: virtualservice/checkout
        routing: {service: checkout, split: {v1: 90, v2: 10}}

  - id: rejected
    checks:
      - id: refused
        goal: "`vs-invalid.yaml` is refused for its weights"
        file: vs-invalid.yaml
        object: virtualservice/checkout
        refused: must total 100
      - id: saved
        goal: "`rejected.txt` holds that refusal"
        file: rejected.txt
        format: text
        matches: must\s+total\s+100
        message: rejected.txt does not hold the policy's refusal. kubectl writes it to standard error.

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
      - id: others
        goal: Everyone else is split 90/10
        file: vs-header.yaml
        object: virtualservice/checkout
        routing:
          service: checkout
          requests:
            - {}
            - {method: POST, path: /api/orders}
            - headers: {x-tester: external}
            - headers: {x-tester: internal-guest}
          split: {v1: 90, v2: 10}

  - id: mirror
    checks:
      - id: replies
        goal: "In `vs-mirror.yaml`, every reply comes from v1"
        file: vs-mirror.yaml
        object: virtualservice/checkout
        routing: {service: checkout, split: {v1: 100}}
      - id: copies
        goal: Every request is copied to v2
        file: vs-mirror.yaml
        object: virtualservice/checkout
        routing: {service: checkout, mirror: {v2: 100}}

  - id: hash
    checks:
      - id: by-user
        goal: Both subsets choose their pod by `x-user-id`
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
        routing: {service: checkout, sticky: true, requests: [{}]}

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
          - {path: "$.stages[?@.maxErrorPercent >= 100]", present: false, message: A stage that allows 100% errors can never fail on them.}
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
        routing: {service: checkout, split: {v1: 50, v2: 50}}
      - id: traffic
        goal: Real requests succeed, and about half reach v2
        needs: [routes]
        request: {url: "http://checkout/", count: 200, share: 0.5}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests.
        hint: "`mesh log` shows where each request went."
