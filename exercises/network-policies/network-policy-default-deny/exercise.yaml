format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [network-policies]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Declare Network Policy: https://kubernetes.io/docs/tasks/administer-cluster/declare-network-policy/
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
        goal: NetworkPolicy `default-deny` selects every Pod, and allows no incoming connection
        object: networkpolicy/default-deny
        path: $.spec
        all_of:
          - path: $.podSelector
            default: {}
            equals: {}
            message: Its `podSelector` is `{found}`. It must select every Pod, whatever labels the Pod has.
          - path: $.policyTypes
            contains: Ingress
            reveal: false
            message: Its `policyTypes` is `{found}`, so it does not apply to incoming connections.
          - {path: "$.ingress[0]", present: false, message: "It has an ingress rule, and every rule allows something."}
      - id: outgoing
        goal: Outgoing connections are not restricted
        guard: true
        object: networkpolicies
        path: $[?@.metadata.name!='allow-${{ client }}'].spec
        match: all
        default: {policyTypes: []}
        any_of: &egress-is-open
          - path: $.policyTypes
            not: {contains: Egress}
            message: A policy has the `policyTypes` `{found}`, so it restricts outgoing connections.
          - path: $.egress[?!@.to && !@.ports]
      - &rest
        id: rest
        goal: The existing resources are unchanged
        guard: true
        unchanged:
          objects:
            - deployment/${{ api }}
            - deployment/${{ client }}
            - deployment/${{ other }}
            - service/${{ api }}
            - service/${{ client }}
            - service/${{ other }}
            - configmap/${{ api }}
            - configmap/${{ client }}
            - configmap/${{ other }}
      - id: closed
        goal: "`${{ other }}` accepts no connection from a Pod that no policy allows"
        connect: {from_namespace: "${{ ns }}-sandbox", to: "deployment/${{ other }}", port: "${{ port }}", allowed: false}

  - id: open
    checks:
      - id: policy
        goal: NetworkPolicy `allow-${{ client }}` exists, and outgoing connections are not restricted
        guard: true
        parts:
          - object: networkpolicy/allow-${{ client }}
          - object: networkpolicies
            path: $[?@.metadata.name!='default-deny'].spec
            match: all
            any_of: *egress-is-open
      - *rest
      - id: client
        goal: "`${{ client }}` can connect to `${{ api }}` on port ${{ port }}"
        needs: [policy]
        points: 2
        connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ api }}", port: "${{ port }}"}
      - id: other-port
        goal: No other port or protocol is open
        needs: [client]
        parts:
          - connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ api }}", port: "${{ admin_port }}", allowed: false}
          - allows:
              direction: ingress
              policy: allow-${{ client }}
              pods: {app: "${{ api }}"}
              may: [{ports: [{port: "${{ port }}"}]}]
      - id: other-pods
        goal: In this namespace, the policy allows only `${{ client }}` to connect, and only to `${{ api }}`
        needs: [client]
        parts:
          - connect: {from_labels: {app: "${{ other }}"}, to: "deployment/${{ api }}", port: "${{ port }}", allowed: false}
          - allows:
              direction: ingress
              policy: allow-${{ client }}
              pods: {app: "${{ api }}"}
              exactly: [{from: [{podSelector: {matchLabels: {app: "${{ client }}"}}}], ports: [{port: "${{ port }}"}]}]
              may:  # The checks before and after this one judge these.
                - from:
                    - podSelector: {matchLabels: {app: "${{ client }}"}}
                    - namespaceSelector:
                        matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: ["${{ ns }}"]}]
                    - ipBlock: {cidr: 0.0.0.0/0}
      - id: other-namespaces
        goal: Nothing outside this namespace can connect to `${{ api }}`
        needs: [client]
        parts:
          - connect:
              from_namespace: ${{ ns }}-sandbox
              from_labels: {app: "${{ client }}"}
              to: deployment/${{ api }}
              port: ${{ port }}
              allowed: false
          - allows:
              direction: ingress
              policy: allow-${{ client }}
              pods: {app: "${{ api }}"}
              may: [{from: [{podSelector: {}}]}]

accepted:
  - changes: ["networkpolicy/allow-${{ client }} spec.ingress[0].from[0].namespaceSelector: dropped"]
    reason: With no `namespaceSelector`, a peer is in the policy's own namespace, which is the one that it named.
  - changes: ["networkpolicy/default-deny spec.egress[0]: dropped"]
    reason: The mutant leaves `policyTypes` to its default, which is only `Ingress` once there is no egress rule.
  - changes: ["networkpolicy/default-deny spec.egress: widened by a rule"]
    reason: The first egress rule already allows every outgoing connection.
