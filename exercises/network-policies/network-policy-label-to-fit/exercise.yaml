format: 1
difficulty: exam
activity: mend
minutes: 8
competencies: [network-policies]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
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
        goal: The NetworkPolicies and the other resources are unchanged
        guard: true
        parts:
          - unchanged:
              objects:
                - networkpolicies
                - deployment/${{ front }}
                - deployment/${{ db }}
                - service/${{ front }}
                - service/${{ app }}
                - service/${{ db }}
                - configmap/${{ front }}
                - configmap/${{ app }}
                - configmap/${{ db }}
          - object: pods
            path: >-
              $[?match(@.metadata.generateName, '(${{ front }}|${{ db }})-.*') && !@.metadata.deletionTimestamp
              && length(@.metadata.labels) > 2].metadata.name
            match: all
            default: ""
            equals: ""
            message: A label has been added to Pod `{found}`. The task allows changes only to Deployment `${{ app }}`.
      - id: no-admin
        goal: "`${{ app }}` still cannot connect to port ${{ admin_port }} of `${{ db }}`"
        guard: true
        exec:
          object: deployment/${{ app }}
          command: [curl, -sS, -m, "2", "${{ db }}:${{ admin_port }}"]
          succeeds: false
        hint: The connection worked, and it must fail. One of the Pod's labels allows more than it needs.
      - id: called
        goal: "`${{ front }}` can connect to `${{ app }}`"
        within: 4
        exec:
          object: deployment/${{ front }}
          command: [curl, -sS, -m, "2", "${{ app }}:${{ port }}"]
        contains: ${{ app }}
        hint: Read `kubectl describe networkpolicies -n ${{ ns }}`.
      - id: calls
        goal: "`${{ app }}` can connect to `${{ db }}`"
        points: 2
        within: 4
        exec:
          object: deployment/${{ app }}
          command: [curl, -sS, -m, "2", "${{ db }}:${{ port }}"]
        contains: ${{ db }}
        hint: Read `kubectl describe networkpolicies -n ${{ ns }}`, for both the client and the server.
      - id: lasting
        goal: New Pods of `${{ app }}` will have the same access
        needs: [called, calls]
        object: deployment/${{ app }}
        path: $.spec.template.metadata.labels
        reveal: false
        all_of:
          - contains: {app: "${{ app }}", tier: "${{ tier }}"}
            message: A new Pod would get the labels `{found}`. With those, `${{ front }}` could not connect to it.
          - any_of: [{contains: {zone: "${{ zones[0] }}"}}, {contains: {zone: "${{ zones[1] }}"}}]
            message: A new Pod would get the labels `{found}`. With those, no policy allows its egress to `${{ db }}`.
          - not: {contains: {role: maintenance}}
            message: A new Pod would get the labels `{found}`. With those, it could connect to port ${{ admin_port }} of `${{ db }}`.
          - contains: {data-access: "${{ access }}"}
            message: A new Pod would get the labels `{found}`. With those, `${{ db }}` would not accept its connections.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task allows any change to this Deployment.
  - changes: ["deployment/${{ app }} spec.selector.matchLabels.*: dropped"]
    reason: The policies read the labels of the Pods. The Deployment's selector does not need to list them.
