format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [network-policies]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27", "busybox:1.37"]

values:
  ns: {one_of: [walrus, wombat, weasel, wolverine]}
  store: {one_of: [records, patients, payroll]}
  client: {one_of: [reception, portal, clerk]}
  collector: {one_of: [collector, scraper, poller]}
  port: {one_of: [7000, 7070, 7400]}
  metrics_port: {one_of: [9100, 9113, 9187]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}
  - wait: {object: "deployment/${{ collector }}", namespace: "${{ ns }}-monitoring", path: $.status.readyReplicas, equals: 1}

steps:
  - id: narrow
    checks:
      - id: rest
        goal: The workloads and the Service are unchanged, and no other traffic is restricted
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ store }}", "deployment/${{ client }}", "service/${{ store }}", "configmap/${{ store }}"]}
          - {namespace: "${{ ns }}-monitoring", unchanged: {objects: ["deployment/${{ collector }}"]}}
          - object: networkpolicy/${{ store }}
            path: $.spec.podSelector
            selects: {app: "${{ store }}"}
            message: The `podSelector` of NetworkPolicy `${{ store }}` is `{found}`, which does not select every Pod of `${{ store }}`.
          - object: networkpolicies
            path: $[*].spec
            match: all
            all_of:
              - path: $.podSelector
                not: {any_of: [{selects: {app: "${{ client }}"}}, {selects: {app: another}}, {selects: {run: test}}]}
                message: A policy has the `podSelector` `{found}`, so it restricts Pods that do not belong to `${{ store }}`.
              - any_of:
                  - path: $.policyTypes
                    not: {contains: Egress}
                    message: A policy has the `policyTypes` `{found}`, so it restricts outgoing connections too.
                  - path: $.egress[?!@.to && !@.ports]
          - namespace: ${{ ns }}-monitoring
            object: networkpolicies
            path: $[*].spec.podSelector
            match: all
            default: {app: "${{ store }}"}
            not: {selects: {app: "${{ collector }}"}}
            message: >-
              A policy in `${{ ns }}-monitoring` has the `podSelector` `{found}`, so it restricts the Pods of
              `${{ collector }}`.
      - id: client
        goal: "`${{ client }}` can still connect to the data port"
        guard: true
        parts:
          - connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ store }}", port: "${{ port }}"}
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              exactly: [{from: [&client {podSelector: {matchLabels: {app: "${{ client }}"}}}], ports: [{port: "${{ port }}"}]}]
              may: [{}]
      - id: collector
        goal: "`${{ collector }}` can still connect to the metrics port"
        guard: true
        parts:
          - connect:
              from_namespace: ${{ ns }}-monitoring
              from_labels: {app: "${{ collector }}"}
              to: deployment/${{ store }}
              port: ${{ metrics_port }}
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              exactly:
                - from:
                    - &collector
                      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${{ ns }}-monitoring"}}
                      podSelector: {matchLabels: {app: "${{ collector }}"}}
                  ports: [{port: "${{ metrics_port }}"}]
              may: [{}]
      - id: ports-apart
        goal: "`${{ collector }}` still cannot connect to the data port, and no third port is open"
        guard: true
        parts:
          - connect:
              from_namespace: ${{ ns }}-monitoring
              from_labels: {app: "${{ collector }}"}
              to: deployment/${{ store }}
              port: ${{ port }}
              allowed: false
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              may: [{ports: [{port: "${{ port }}"}, {port: "${{ metrics_port }}"}]}]
      # Each check from here on judges one port, for clients either inside or outside the namespace. Its `may` is the rest.
      - id: data-here
        goal: Other Pods in `${{ ns }}` still cannot connect to the data port
        guard: true
        parts:
          - connect: {from_labels: {app: "${{ collector }}"}, to: "deployment/${{ store }}", port: "${{ port }}", allowed: false}
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              may:
                - ports: [{port: "${{ metrics_port }}"}]
                - from: [*client]
                - from: &outside
                    - namespaceSelector:
                        matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: ["${{ ns }}"]}]
                    - ipBlock: {cidr: 0.0.0.0/0}
      - id: data-elsewhere
        goal: Nothing outside `${{ ns }}` can connect to the data port
        points: 2
        parts:
          - connect:
              from_namespace: ${{ ns }}-monitoring
              from_labels: {app: "${{ client }}"}
              to: deployment/${{ store }}
              port: ${{ port }}
              allowed: false
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              may: [{ports: [{port: "${{ metrics_port }}"}]}, {from: [{podSelector: {}}]}]
      - id: metrics-elsewhere
        goal: From outside `${{ ns }}`, only `${{ collector }}` in `${{ ns }}-monitoring` can connect to the metrics port
        parts:
          - connect:
              from_namespace: ${{ ns }}-monitoring
              from_labels: {app: "${{ client }}"}
              to: deployment/${{ store }}
              port: ${{ metrics_port }}
              allowed: false
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              may: [{ports: [{port: "${{ port }}"}]}, {from: [{podSelector: {}}, *collector]}]
      - id: metrics-here
        goal: No Pod in `${{ ns }}` can connect to the metrics port
        parts:
          - connect: {from_labels: {app: "${{ collector }}"}, to: "deployment/${{ store }}", port: "${{ metrics_port }}", allowed: false}
          - allows:
              direction: ingress
              pods: {app: "${{ store }}"}
              may: [{ports: [{port: "${{ port }}"}]}, {from: *outside}]

accepted:
  - changes: ["networkpolicy/${{ store }}: touched"]
    reason: The task is to edit this policy, and a label on it changes no connection.
  - changes: ["namespace/${{ ns }}-monitoring: touched"]
    reason: The task does not forbid a label on this namespace, and the second solution selects it by one.
