format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [strategies, services]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2"]

values:
  ns: {one_of: [garnet, granite, gypsum, galena]}
  app: {one_of: [quotes, ratings, recipes, routes]}
  tier: {one_of: [public, edge, front]}
  plan: {one_of: [[5, 1], [5, 2], [4, 1]]}
  total: {formula: "plan[0]"}
  canaries: {formula: "plan[1]"}
  percent: {formula: "100 * canaries // total"}
  region: {one_of: [north, south, east, west]}

setup:
  - apply: stable.yaml
  - wait: {object: "deployment/${{ app }}-stable", path: $.status.readyReplicas, equals: 2}

steps:
  - id: canary
    checks:
      - id: as-asked
        goal: "`${{ app }}-canary` has the new image and the label `track=canary`"
        object: deployment/${{ app }}-canary
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: any, image: "lab.test/app:v2"}
          - {path: $.spec.template.metadata.labels.track, equals: canary}
      - id: same-settings
        goal: Its pods have the same environment variables as the stable ones
        within: 5
        exec: {object: "deployment/${{ app }}-canary", command: [env]}
        matches: (?m)^REGION=${{ region }}$
        message: A canary pod lacks a variable that the stable pods have, or has another value. Compare the two Deployments.

  - id: share
    checks:
      - id: service-kept
        goal: Service `${{ app }}` is unchanged
        guard: true
        object: service/${{ app }}
        all_of:
          - {path: $.spec.selector, equals: {app: "${{ app }}", tier: "${{ tier }}"}}
          - {path: "$.spec.ports[0].targetPort", equals: 8080}
      - id: stable-kept
        goal: "`${{ app }}-stable` keeps its image"
        guard: true
        object: deployment/${{ app }}-stable
        path: $.spec.template.spec.containers[0].image
        image: "lab.test/app:v1"
      - id: ratio
        goal: The Service has ${{ total }} Ready pods, and ${{ percent }}% of them are canaries
        needs: [canary/as-asked]
        points: 2
        within: 10
        object: endpointslices
        reveal: false
        all_of:
          - path: >-
              $[?@.metadata.labels['kubernetes.io/service-name']=='${{ app }}'].endpoints[?@.conditions.ready==true
              && match(@.targetRef.name, '${{ app }}-canary-.+')]
            count: ${{ canaries }}
            message: The number of Ready canary pods behind the Service is {found}. Look at their replicas and their labels.
          - path: $[?@.metadata.labels['kubernetes.io/service-name']=='${{ app }}'].endpoints[?@.conditions.ready==true]
            count: ${{ total }}
            message: The number of Ready pods behind the Service is {found}, and the task asks for ${{ total }}.
      - id: traffic
        goal: Every request is answered, and about ${{ percent }}% by the new version
        within: 3
        request: {url: "http://${{ app }}/", count: 120, share: "${{ canaries / total }}"}
        path: $.json.version
        equals: v2
        message: The new version answered {found} of the requests.
