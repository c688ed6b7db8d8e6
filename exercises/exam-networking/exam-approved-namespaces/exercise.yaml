format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [network-policies]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27"]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/

values:
  ns: {one_of: [yew-net, acacia-net, bamboo-net]}
  app: {one_of: [geocoder, translator, spellcheck]}
  role: {one_of: [operator, support, maintainer]}
  port: {one_of: [8081, 8088, 8800]}
  admin_port: {one_of: [9000, 9090, 9901]}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1
  - wait:
      namespace: ${{ ns }}-mobile
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1
  - wait:
      namespace: ${{ ns }}-trial
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: label
    checks:
      - id: rest
        goal: The other two namespaces are unchanged
        guard: true
        unchanged:
          objects:
            - namespace/${{ ns }}
            - namespace/${{ ns }}-trial
      - id: labelled
        goal: Namespace `${{ ns }}-mobile` has the label `may-use=${{ app }}`
        object: namespace/${{ ns }}-mobile
        path: $.metadata.labels['may-use']
        equals: ${{ app }}

  - id: policy
    checks:
      - id: rest
        goal: The workloads and the Service are unchanged, and no other traffic is restricted
        guard: true
        parts:
          - unchanged:
              objects:
                - deployment/${{ app }}
                - service/${{ app }}
                - configmap/${{ app }}
          - {namespace: "${{ ns }}-mobile", unchanged: {objects: [pod/client]}}
          - {namespace: "${{ ns }}-trial", unchanged: {objects: [pod/client]}}
          - object: networkpolicy/${{ app }}-clients
            path: $.spec
            all_of:
              - path: $.podSelector
                not: {any_of: [{selects: {app: another}}, {selects: {role: "${{ role }}"}}]}
                message: The `podSelector` is `{found}`, which also selects Pods that do not belong to `${{ app }}`.
              - any_of:
                  - path: $.policyTypes
                    not: {contains: Egress}
                    message: The `policyTypes` are `{found}`, so the policy restricts outgoing connections too.
                  - path: $.egress[?!@.to && !@.ports]
      - id: namespaces
        goal: All Pods in namespaces with the label can connect to port ${{ port }}
        allows:
          direction: ingress
          policy: ${{ app }}-clients
          pods: {app: "${{ app }}"}
          exactly:
            - &approved
              from: [{namespaceSelector: {matchLabels: {may-use: "${{ app }}"}}}]
              ports: [{port: "${{ port }}"}]
          may: [{}]
      - id: role
        goal: Pods in `${{ ns }}` with the label `role=${{ role }}` can connect to port ${{ admin_port }}
        allows:
          direction: ingress
          policy: ${{ app }}-clients
          pods: {app: "${{ app }}"}
          exactly:
            - &role
              from: [{podSelector: {matchLabels: {role: "${{ role }}"}}}]
              ports: [{port: "${{ admin_port }}"}]
          may: [{}]
      - id: nothing-else
        goal: No other incoming connection to `${{ app }}` is allowed
        needs: [namespaces, role]
        points: 2
        parts:
          - allows: {direction: ingress, pods: {app: "${{ app }}"}, may: [*approved, *role]}
          - namespace: ${{ ns }}-trial
            exec:
              object: pod/client
              command: [curl, -sS, -m, "2", "${{ app }}.${{ ns }}:${{ port }}"]
              succeeds: false

accepted:
  - changes: ["namespace/${{ ns }}-mobile: touched"]
    reason: The task does not forbid another label on this namespace.
  - changes: ["networkpolicy/${{ app }}-clients spec.ingress[0].from[0].namespaceSelector: dropped"]
    reason: The second solution names the policy's own namespace there, which is also the default.
  - changes: ["networkpolicy/${{ app }}-clients spec.ingress[1].from[0].podSelector: dropped"]
    reason: The second solution has an empty `podSelector` there. A `namespaceSelector` alone also means all Pods.
