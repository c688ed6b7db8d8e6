format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [network-policies]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27"]

values:
  ns: {one_of: [walnut, willow, wisteria, wattle]}
  api: {one_of: [stock, prices, recipes]}
  client: {one_of: [kiosk, counter, webshop]}
  other: {one_of: [newsletter, surveys, banners]}
  port: {one_of: [8081, 8088, 8800]}
  admin_port: {one_of: [9000, 9090, 9901]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: close
    checks:
      - id: policy
        goal: Policy `default-deny` isolates every pod, and lets nothing in
        object: networkpolicy/default-deny
        path: $.spec
        all_of:
          - {path: $.podSelector, default: {}, equals: {}, message: "It selects `{found}`, which need not be every pod."}
          - {path: $.policyTypes, contains: Ingress, reveal: false, message: It does not apply to incoming connections.}
          - {path: "$.ingress[0]", present: false, message: "It has an ingress rule, and every rule allows something."}
      - id: closed
        goal: "`${{ other }}` accepts no connection, even from `${{ client }}`"
        connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ other }}", port: "${{ port }}", allowed: false}

  - id: open
    checks:
      - id: policy
        goal: Policy `allow-${{ client }}` exists
        guard: true
        object: networkpolicy/allow-${{ client }}
      - id: client
        goal: "`${{ client }}` reaches `${{ api }}` on port ${{ port }}"
        needs: [policy]
        points: 2
        connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ api }}", port: "${{ port }}"}
      - id: other-port
        goal: It does not reach port ${{ admin_port }}
        needs: [client]
        connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ api }}", port: "${{ admin_port }}", allowed: false}
      - id: other-pods
        goal: Other pods of the namespace do not reach `${{ api }}`
        needs: [client]
        connect: {from_labels: {app: "${{ other }}"}, to: "deployment/${{ api }}", port: "${{ port }}", allowed: false}
      - id: other-namespaces
        goal: Nor do pods of other namespaces, whatever their labels
        needs: [client]
        connect:
          from_namespace: ${{ ns }}-sandbox
          from_labels: {app: "${{ client }}"}
          to: deployment/${{ api }}
          port: ${{ port }}
          allowed: false
