format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [strategies, services]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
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
        goal: Deployment `${{ app }}-green` has the required image, labels and replicas
        object: deployment/${{ app }}-green
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: any, image: "lab.test/app:${{ version }}"}
          - {path: $.spec.template.metadata.labels.app, equals: "${{ app }}"}
          - {path: "$.spec.template.metadata.labels.${{ key }}", equals: green}
          - {path: $.spec.replicas, equals: 2}
      - id: ready
        goal: Its Pods are Ready
        healthy: {object: "deployment/${{ app }}-green", seconds: 0, ready_within: 20}
      - id: preview
        goal: Service `${{ app }}-preview` sends requests only to the green Pods
        needs: [ready]
        within: 6
        parts:
          - request: {url: "http://${{ app }}-preview:${{ preview_port }}/", count: 30}
            path: $.json.pod
            matches: ^${{ app }}-green-
            message: Pod `{found}` answered, and it is not a green Pod. Compare the Service's selector with the Pods' labels.
          - {object: "service/${{ app }}-preview", path: "$.spec.ports[*].port", match: any, equals: "${{ preview_port }}"}
          - &not-blue
            object: service/${{ app }}-preview
            path: $.spec.selector
            default: {app: none}
            not: {selects: {app: "${{ app }}", slot: blue, colour: blue, side: blue}}  # one of these is the drawn key
            message: The Service's selector is `{found}`, which selects the blue Pods too.

  - id: switch
    checks:
      - id: blue-kept
        goal: Deployment `${{ app }}-blue` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ app }}-blue"]}
      - id: switched
        goal: Service `${{ app }}` sends requests only to the green Pods
        needs: [green/ready]
        points: 2
        within: 6
        parts:
          - request: {url: "http://${{ app }}/", count: 30}
            path: $.json.pod
            matches: ^${{ app }}-green-
            message: Pod `{found}` answered, and it is not a green Pod. Compare the Service's selector with the Pods' labels.
          - <<: *not-blue
            object: service/${{ app }}

accepted:
  - changes: ["service/${{ app }}: touched"]
    reason: The task is to edit this Service, and a label on it changes no traffic.
  - changes:
      - "deployment/${{ app }}-green spec.template.spec.containers[app].readinessProbe: dropped"
      - "deployment/${{ app }}-green spec.template.spec.containers[app].readinessProbe.periodSeconds: *"
      - "deployment/${{ app }}-green spec.template.spec.containers[app].readinessProbe.httpGet.path: dropped"
      - "deployment/${{ app }}-green spec.template.spec.containers[app].ports*"
    reason: The task asks for no probe and no declared port. The first solution only copies them from blue.
  - changes: ["deployment/${{ app }}-green spec.selector.matchLabels.*: dropped"]
    reason: The task gives the labels of the Pods, and not the Deployment's selector. Each Deployment still manages only its own Pods.
  - changes: ["service/${{ app }}-preview spec.selector.app: dropped"]
    reason: The label `${{ key }}=green` alone selects the same Pods.
  - changes: ["service/${{ app }}-preview spec: widened to the nodes"]
    reason: The task does not give the type of this Service.
