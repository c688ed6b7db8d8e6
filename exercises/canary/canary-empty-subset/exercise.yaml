format: 1
difficulty: practice
minutes: 10
competencies: [strategies, debugging]
docs:
  Destination Rule: https://istio.io/latest/docs/reference/config/networking/destination-rule/
  Virtual Service: https://istio.io/latest/docs/reference/config/networking/virtual-service/
beyond_exam: true
namespace: ckad-mesh
requires: {addons: [mesh]}
images: ["lab.test/app:v1", "lab.test/app:v2", "curlimages/curl:8.16.0"]
pictures: [traffic]

values:
  weight: {one_of: [30, 35, 40]}
  wrong_labels: {one_of: ["{version: V2}", "{version: v2.0}", "{release: v2}", "{version: v2, track: canary}"]}

setup:
  - apply: services.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 7}
  - script: await-failures.sh

steps:
  - id: diagnose
    checks:
      - id: checkout
        goal: "`checkout-flag.txt` has the flag of the failed requests to `checkout`"
        label: Flag for checkout
        answer: checkout-flag.txt
        one_of: [UH, 503 UH]
      - id: search
        goal: "`search-flag.txt` has the flag of the failed requests to `search`"
        label: Flag for search
        answer: search-flag.txt
        one_of: [NC, 503 NC]

  - id: checkout
    checks:
      - id: traffic
        goal: Every request to `checkout` succeeds, and v2 answers ${{ weight }}% of them
        points: 2
        within: 5
        request: {url: "http://checkout/", count: 600, share: "${{ weight / 100 }}"}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests to checkout.
        hint: "`mesh log` shows where each request went."
      - id: lasting
        goal: Only the routing of `checkout` has changed, and its split is exact for new Pods too
        guard: true
        needs: [traffic]
        parts:
          - unchanged: {objects: [deployment/checkout-v1, deployment/checkout-v2, service/checkout]}
          - object: service/checkout
            routing: {service: checkout, all_requests: true, split: {v1: "${{ 100 - weight }}", v2: "${{ weight }}"}}
        hint: The route is checked with Pods that have only the labels from their Deployment's template.

  - id: search
    checks:
      - id: traffic
        goal: Every request to `search` succeeds, and v2 answers ${{ weight }}% of them
        points: 2
        within: 5
        request: {url: "http://search/", count: 600, share: "${{ weight / 100 }}"}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests to search.
        hint: "`mesh log` shows where each request went."
      - id: lasting
        goal: Only the routing of `search` has changed, and its split is exact for new Pods too
        guard: true
        needs: [traffic]
        parts:
          - unchanged: {objects: [deployment/search-v1, deployment/search-v2, service/search]}
          - object: service/search
            routing: {service: search, all_requests: true, split: {v1: "${{ 100 - weight }}", v2: "${{ weight }}"}}
        hint: The route is checked with Pods that have only the labels from their Deployment's template.

accepted:
  - changes: ["destinationrule/*: touched", "virtualservice/*: touched", "pod/client: touched"]
    reason: The task protects only the Deployments and the Services.
  - changes: ["destinationrule/checkout *.labels.app: dropped"]
    reason: A subset chooses among the Pods of its Service, and they all have this label.
