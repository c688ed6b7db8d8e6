format: 1
difficulty: exam
activity: find
minutes: 7
competencies: [network-policies, debugging]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy]}
images: ["nginx:1.27"]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/

values:
  ns: {one_of: [clover-net, fern-net, heather-net]}
  web: {one_of: [lobby, counter, window]}
  api: {one_of: [loans, holds, fines]}
  db: {one_of: [members, titles, accounts]}
  rules: {shuffle: [rule-a, rule-b, rule-c, rule-d, rule-e, rule-f]}
  ports: {shuffle: [8081, 8088, 8800]}

setup:
  - apply: pods.yaml
  - apply: policies.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 3

steps:
  - id: list
    checks:
      - id: policies
        goal: The file lists all NetworkPolicies that apply to Pod `${{ api }}`, and no others
        saved_list:
          file: policy-audit/policies.txt
          of: networkpolicies
          rows: $[?match(@.metadata.name, '${{ rules[:3] | join("|") }}')]
        hint: A policy applies to the Pods that its own `spec.podSelector` selects. An empty selector selects all Pods.

  - id: port
    checks:
      - id: number
        goal: The file contains the port of `${{ api }}` that `${{ web }}` can connect to
        label: Port
        answer: policy-audit/port.txt
        equals: ${{ ports[0] }}
        hint: Write only the number. Ignore the policies that do not select Pod `${{ api }}`.

  - id: close
    checks:
      - id: rest
        goal: The other NetworkPolicies, the Pods and their ConfigMaps are unchanged
        guard: true
        unchanged:
          objects:
            - networkpolicy/${{ rules[0] }}
            - networkpolicy/${{ rules[1] }}
            - networkpolicy/${{ rules[2] }}
            - networkpolicy/${{ rules[3] }}
            - networkpolicy/${{ rules[5] }}
            - pod/${{ web }}
            - pod/${{ api }}
            - pod/${{ db }}
            - configmap/${{ api }}
            - configmap/${{ db }}
      - id: deleted
        goal: The policy that let `${{ web }}` connect to `${{ db }}` is deleted
        points: 2
        parts:
          - object: networkpolicies
            path: $[?@.metadata.name=='${{ rules[4] }}']
            present: false
            message: NetworkPolicy `${{ rules[4] }}` still exists.
          - allows:
              direction: ingress
              pods: {app: "${{ db }}"}
              may: [{from: [{podSelector: {matchLabels: {app: "${{ api }}"}}}]}]
