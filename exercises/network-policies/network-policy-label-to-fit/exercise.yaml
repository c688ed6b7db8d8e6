format: 1
difficulty: exam
activity: mend
minutes: 8
competencies: [network-policies]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy]}
images: ["nginx:1.27"]

values:
  ns: {one_of: [wharf, windmill, weir, watchtower]}
  front: {one_of: [gateway, frontend, proxy]}
  app: {one_of: [checkout, returns, loyalty]}
  db: {one_of: [ledger, inventory, customers]}
  tier: {one_of: [service, backend, logic]}
  access: {one_of: [granted, approved, standard]}
  zones: {shuffle: [amber, green, blue, violet]}
  port: {one_of: [8081, 8088, 8800]}
  admin_port: {one_of: [9000, 9090, 9901]}

setup:
  - apply: apps.yaml
  - apply: policies.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: fit
    checks:
      - id: policies
        goal: The policies are as they were
        guard: true
        run:
          script: |
            kubectl get networkpolicies -o json | jq '.items | map({key: .metadata.name, value: .spec}) | from_entries'
          format: json
        message: A NetworkPolicy has been added, changed or deleted. Put the policies back as they were.
        equals:
          baseline:
            podSelector: {}
            policyTypes: [Ingress, Egress]
            egress: [{ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]}]
          edge:
            podSelector: {matchLabels: {app: "${{ front }}"}}
            policyTypes: [Egress]
            egress: [{to: [{podSelector: {}}]}]
          published:
            podSelector: {matchLabels: {tier: "${{ tier }}"}}
            policyTypes: [Ingress]
            ingress: [{from: [{podSelector: {matchLabels: {app: "${{ front }}"}}}]}]
          zones:
            podSelector: {matchExpressions: [{key: zone, operator: In, values: ["${{ zones[0] }}", "${{ zones[1] }}"]}]}
            policyTypes: [Egress]
            egress: [{to: [{podSelector: {matchLabels: {app: "${{ db }}"}}}]}]
          storage:
            podSelector: {matchLabels: {app: "${{ db }}"}}
            policyTypes: [Ingress]
            ingress:
              - from: [{podSelector: {matchLabels: {role: maintenance}}}]
              - from: [{podSelector: {matchLabels: {data-access: "${{ access }}"}}}]
                ports: [{protocol: TCP, port: "${{ port }}"}]
      - id: no-admin
        goal: "`${{ app }}` is still kept from port ${{ admin_port }} of `${{ db }}`"
        guard: true
        exec:
          object: deployment/${{ app }}
          command: [curl, -sS, -m, "2", "${{ db }}:${{ admin_port }}"]
          succeeds: false
        hint: One of its labels allows more than it needs.
      - id: called
        goal: "`${{ front }}` reaches `${{ app }}`"
        within: 4
        exec:
          object: deployment/${{ front }}
          command: [curl, -sS, -m, "2", "${{ app }}:${{ port }}"]
        contains: ${{ app }}
        hint: Read `kubectl describe networkpolicies`.
      - id: calls
        goal: "`${{ app }}` reaches `${{ db }}`"
        points: 2
        within: 4
        exec:
          object: deployment/${{ app }}
          command: [curl, -sS, -m, "2", "${{ db }}:${{ port }}"]
        contains: ${{ db }}
        hint: Read `kubectl describe networkpolicies`, for both ends of the connection.
      - id: lasting
        goal: Future pods of `${{ app }}` will have the same access
        needs: [called, calls]
        object: deployment/${{ app }}
        path: $.spec.template.metadata.labels
        reveal: false
        message: The Deployment would give a new pod the labels `{found}`, which are not the ones that it needs.
        all_of:
          - contains: {tier: "${{ tier }}", data-access: "${{ access }}"}
          - {path: $.zone, one_of: ["${{ zones[0] }}", "${{ zones[1] }}"]}
          - not: {contains: {role: maintenance}}
