format: 1
difficulty: practice
minutes: 10
competencies: [strategies, debugging]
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
        goal: "`checkout-flag.txt` has the flag of its failures"
        label: Flag for checkout
        answer: checkout-flag.txt
        one_of: [UH, 503 UH]
      - id: search
        goal: "`search-flag.txt` has the flag of its failures"
        label: Flag for search
        answer: search-flag.txt
        one_of: [NC, 503 NC]

  - id: checkout
    checks:
      - id: traffic
        goal: Every request to `checkout` succeeds, and v2 answers its share
        points: 2
        within: 5
        request: {url: "http://checkout/", count: 600, share: "${{ weight / 100 }}"}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests to checkout.
      - id: lasting
        goal: The repair outlasts the replacement of a pod
        guard: true
        needs: [traffic]
        python: needs_no_stray_label

  - id: search
    checks:
      - id: traffic
        goal: Every request to `search` succeeds, and v2 answers its share
        points: 2
        within: 5
        request: {url: "http://search/", count: 600, share: "${{ weight / 100 }}"}
        path: $.json.version
        equals: v2
        message: v2 answered {found} of the requests to search.
