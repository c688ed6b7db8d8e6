format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [services]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]

values:
  ns: {one_of: [tamarind, teasel, thistle, tulip]}
  app: {one_of: [gallery, library, planner, tickets]}
  port_name: {one_of: [web, site, pages]}
  container_port: {one_of: [8081, 8088, 8800, 9080]}
  port: {one_of: [3000, 4000, 5000, 7000]}
  node_port: {between: [30100, 30199]}

setup:
  - apply: app.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: inside
    checks:
      - id: rest
        goal: Deployment `${{ app }}` and its ConfigMap are unchanged
        guard: true
        unchanged: &given {objects: ["deployment/${{ app }}", "configmap/${{ app }}"]}
      - id: shape
        goal: Service `${{ app }}-internal` is a ClusterIP Service that uses the name of the container's port
        object: service/${{ app }}-internal
        path: $.spec
        all_of:
          - {path: $.type, equals: ClusterIP}
          - {path: "$.ports[*]", count: 1, message: "The Service has {found} ports. The task asks for one."}
          - {path: "$.ports[0].port", equals: "${{ port }}"}
          - path: $.ports[0].targetPort
            equals: ${{ port_name }}
            reveal: false
            message: Its `targetPort` is `{found}`, which is not the name of the container's port.
      - id: answers
        goal: It sends requests on port ${{ port }} to all Pods of `${{ app }}`
        within: 5
        parts:
          - object: service/${{ app }}-internal
            all_of: &selects-all
              - {path: $.spec.selector, message: "It has no selector, so it selects no Pod."}
              - path: $.spec.selector
                selects: {app: "${{ app }}"}
                message: Its selector is `{found}`, which does not select every present and future Pod of `${{ app }}`.
          - request: {url: "http://${{ app }}-internal:${{ port }}/", count: 4}
            path: $.json.app
            equals: ${{ app }}

  - id: outside
    checks:
      - id: rest
        goal: Deployment `${{ app }}` and its ConfigMap are unchanged
        guard: true
        unchanged: *given
      - id: shape
        goal: Service `${{ app }}-public` is a NodePort Service with port 80 and node port ${{ node_port }}
        object: service/${{ app }}-public
        path: $.spec
        all_of:
          - {path: $.type, equals: NodePort}
          - {path: "$.ports[*]", count: 1, message: "The Service has {found} ports. The task asks for one."}
          - {path: "$.ports[0].port", equals: 80}
          - {path: "$.ports[0].nodePort", equals: "${{ node_port }}"}
      - id: answers
        goal: It sends requests on that node port to all Pods of `${{ app }}`
        within: 5
        parts:
          - object: service/${{ app }}-public
            all_of: *selects-all
          - request: {url: "http://node:${{ node_port }}/", to: node, count: 4}
            path: $.json.app
            equals: ${{ app }}

accepted:
  - changes: ["service/${{ app }}-internal metadata.labels*", "service/${{ app }}-public metadata.labels*"]
    reason: The task asks for no labels on the Services. `kubectl expose` only copies them from the Deployment.
