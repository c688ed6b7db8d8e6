format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [network-policies, ingress, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy, ingress]}
images: ["nginx:1.27"]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/

values:
  ns: {one_of: [ivy-net, moss-net, nettle-net]}
  web: {one_of: [ballots, surveys, petitions]}
  api: {one_of: [tally, results, counts]}
  web_port: {one_of: [8081, 8088, 8800]}
  api_port: {one_of: [3000, 4000, 5000]}
  host: {formula: "web ~ '.' ~ ns ~ '.apps.test'"}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 2

steps:
  - id: deny
    checks:
      - id: rest
        goal: The existing resources are unchanged, and there is no other NetworkPolicy
        guard: true
        parts:
          - unchanged:
              objects:
                - deployment/${{ web }}
                - deployment/${{ api }}
                - service/${{ web }}
                - service/${{ api }}
                - configmap/${{ web }}
                - configmap/${{ api }}
                - ingress/${{ web }}
          - object: networkpolicies
            path: $[*].metadata.name
            match: all
            default: deny-all
            one_of: [deny-all, allow-dns, "allow-${{ web }}", "allow-${{ api }}"]
            message: There is also a NetworkPolicy named `{found}`. The task allows no other policy.
      - id: closed
        goal: "`deny-all` denies both directions for all Pods"
        parts:
          - allows: {direction: ingress, policy: deny-all}
          - allows: {direction: egress, policy: deny-all}

  - id: dns
    checks:
      - id: only-dns
        goal: "`allow-dns` lets all Pods reach the cluster's DNS, and allows nothing else"
        parts:
          - allows:
              direction: egress
              policy: allow-dns
              exactly:
                - to:
                    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                      podSelector: {matchLabels: {k8s-app: kube-dns}}
                  ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
          - object: networkpolicy/allow-dns
            path: $.spec.ingress[*]
            present: false
            message: The policy also has a rule for incoming connections.

  - id: web
    checks:
      - id: incoming
        goal: >-
          `allow-${{ web }}` allows incoming connections only from the Ingress controller's namespace, to the
          application's port
        within: 3
        parts:
          - allows:
              direction: ingress
              policy: allow-${{ web }}
              pods: {app: "${{ web }}"}
              exactly:
                - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-nginx}}}]
                  ports: [{port: "${{ web_port }}"}]
          - request: {url: "http://${{ host }}/"}
            path: $.json.app
            equals: ${{ web }}
            message: "`{found}` answered a request for `http://${{ host }}/`. It must go to `${{ web }}`."
      - id: outgoing
        goal: It allows outgoing connections only to the application's port of `${{ api }}`
        parts:
          - allows:
              direction: egress
              policy: allow-${{ web }}
              pods: {app: "${{ web }}"}
              exactly: [{to: [{podSelector: {matchLabels: {app: "${{ api }}"}}}], ports: [{port: "${{ api_port }}"}]}]
          # `allows` cannot judge a port's name for Pods that it does not see, so the destinations are read too.
          - object: networkpolicy/allow-${{ web }}
            path: $.spec.egress[*]
            match: all
            all_of:
              - {path: "$.to[*]", message: "An egress rule has no `to`, so it allows every destination."}
              - path: $.to[*]
                match: all
                message: The destination `{found}` is not exactly the Pods of `${{ api }}` in `${{ ns }}`.
                all_of:
                  - path: $.podSelector
                    selects: {app: "${{ api }}"}
                    not: {selects: {app: another}}
                  - path: $.namespaceSelector
                    default: {matchLabels: {kubernetes.io/metadata.name: "${{ ns }}"}}
                    selects: {kubernetes.io/metadata.name: "${{ ns }}"}
                    not: {selects: {kubernetes.io/metadata.name: another}}

  - id: api
    checks:
      - id: incoming
        goal: "`allow-${{ api }}` allows only connections from `${{ web }}`, to the application's port"
        parts:
          - allows:
              direction: ingress
              policy: allow-${{ api }}
              pods: {app: "${{ api }}"}
              exactly: [{from: [{podSelector: {matchLabels: {app: "${{ web }}"}}}], ports: [{port: "${{ api_port }}"}]}]
          - object: networkpolicy/allow-${{ api }}
            path: $.spec.egress[*]
            present: false
            message: The policy also has a rule for outgoing connections.

accepted:
  - changes: ["networkpolicy/allow-dns spec.policyTypes[Egress]: dropped"]
    reason: The policy then has both types by default, and `deny-all` already restricts incoming connections.
  - changes: ["networkpolicy/allow-${{ web }} spec.ingress[0].from[0].podSelector: dropped"]
    reason: The second solution has an empty `podSelector` there. A `namespaceSelector` alone also means all Pods.
