format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [services]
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
      - id: shape
        goal: Service `${{ app }}-internal` is a ClusterIP Service that names the container's port
        object: service/${{ app }}-internal
        path: $.spec
        all_of:
          - {path: $.type, equals: ClusterIP}
          - path: $.ports[?@.port==${{ port }}]
            message: The Service has no port ${{ port }}.
          - path: $.ports[?@.port==${{ port }}].targetPort
            equals: ${{ port_name }}
            reveal: false
            message: Its target port is `{found}`, which is not the name of the container's port.
      - id: answers
        goal: It answers on port ${{ port }} from the pods of `${{ app }}`
        within: 5
        request: {url: "http://${{ app }}-internal:${{ port }}/", count: 4}
        path: $.json.app
        equals: ${{ app }}
        hint: "`kubectl describe service` shows its selector and endpoints."

  - id: outside
    checks:
      - id: shape
        goal: Service `${{ app }}-public` has port 80 and node port ${{ node_port }}
        object: service/${{ app }}-public
        path: $.spec
        all_of:
          - {path: $.type, equals: NodePort}
          - {path: "$.ports[?@.port==80]", message: The Service has no port 80.}
          - path: $.ports[?@.port==80].nodePort
            equals: ${{ node_port }}
            message: Its node port is {found}. The task asks for ${{ node_port }}.
      - id: answers
        goal: The pods of `${{ app }}` answer on that port of the node
        within: 5
        run:
          script: |
            node=$(kubectl get nodes -o jsonpath='{.items[0].status.addresses[?(@.type=="InternalIP")].address}')
            curl -fsS -m 3 "http://$node:${{ node_port }}/"
        contains: ${{ app }}
        message: Port ${{ node_port }} of the node does not answer from the pods of `${{ app }}`.
        hint: "`kubectl describe service` shows its selector and endpoints."
