format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [strategies, services]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2", "lab.test/app:v3"]

values:
  ns: {one_of: [gannet, gecko, gibbon, gopher]}
  app: {one_of: [booking, billing, tickets, parcels]}
  key: {one_of: [slot, colour, side]}
  version: {one_of: [v2, v3]}
  preview_port: {one_of: [8000, 8081, 8090, 9000]}

setup:
  - apply: workspace/strategies-blue-green/blue.yaml
  - apply: service.yaml
  - wait: {object: "deployment/${{ app }}-blue", path: $.status.readyReplicas, equals: 2}

steps:
  - id: green
    checks:
      - id: as-asked
        goal: "`${{ app }}-green` has the image, labels and replicas asked for"
        object: deployment/${{ app }}-green
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: any, image: "lab.test/app:${{ version }}"}
          - {path: $.spec.template.metadata.labels.app, equals: "${{ app }}"}
          - {path: "$.spec.template.metadata.labels.${{ key }}", equals: green}
          - {path: $.spec.replicas, equals: 2}
      - id: ready
        goal: Its pods are Ready
        healthy: {object: "deployment/${{ app }}-green", seconds: 0, ready_within: 20}
      - id: preview
        goal: Service `${{ app }}-preview` answers from the green pods alone
        needs: [ready]
        within: 6
        request: {url: "http://${{ app }}-preview:${{ preview_port }}/", count: 30}
        path: $.json.pod
        matches: ^${{ app }}-green-
        message: Pod {found} answered, and it is not green. Compare the Service's selector with the pods' labels.

  - id: switch
    checks:
      - id: blue-kept
        goal: "`${{ app }}-blue` still runs as it did"
        guard: true
        object: deployment/${{ app }}-blue
        all_of:
          - {path: "$.spec.template.spec.containers[0].image", image: "lab.test/app:v1"}
          - {path: "$.spec.template.metadata.labels.${{ key }}", equals: blue}
          - {path: $.spec.replicas, equals: 2}
      - id: switched
        goal: Service `${{ app }}` answers from the green pods alone
        needs: [green/ready]
        points: 2
        within: 6
        request: {url: "http://${{ app }}/", count: 30}
        path: $.json.pod
        matches: ^${{ app }}-green-
        message: Pod {found} answered, and it is not green. Compare the Service's selector with the pods' labels.
