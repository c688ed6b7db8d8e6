format: 1
difficulty: hard
activity: mend
minutes: 9
competencies: [network-policies, debugging, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27"]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/

values:
  ns: {one_of: [reed-net, sage-net, sorrel-net]}
  worker: {one_of: [resizer, captioner, packer]}
  queue: {one_of: [jobs, backlog, inbox]}
  port: {one_of: [8081, 8088, 8800]}
  front: {one_of: [3000, 4000, 5000]}
  far: {formula: "ns ~ '-shared'"}

setup:
  - apply: apps.yaml
  - apply: policies.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1
  - wait:
      namespace: ${{ far }}
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 2

steps:
  - id: dns
    checks:
      - id: rest
        goal: In `${{ ns }}`, only the two policies have changed
        guard: true
        parts:
          - unchanged:
              objects:
                - deployment/${{ worker }}
                - namespace/${{ ns }}
                - networkpolicy/deny-egress
          - object: networkpolicies
            path: $[*].metadata.name
            match: all
            one_of: [deny-egress, dns, "${{ worker }}"]
            message: There is also a NetworkPolicy named `{found}`. The task allows no new policy.
      - id: resolves
        goal: Policy `dns` lets all Pods reach the cluster's DNS, and nothing else
        allows:
          direction: egress
          policy: dns
          exactly:
            - to:
                - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                  podSelector: {matchLabels: {k8s-app: kube-dns}}
              ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]

  - id: egress
    checks:
      - id: only-queue
        goal: Policy `${{ worker }}` lets its Pods reach the application's port of `${{ queue }}`, and nothing else
        parts:
          - allows:
              direction: egress
              policy: ${{ worker }}
              pods: {app: "${{ worker }}"}
              exactly:
                - to:
                    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${{ far }}"}}
                      podSelector: {matchLabels: {app: "${{ queue }}"}}
                  ports: [{port: "${{ port }}"}]
          # `allows` cannot judge a port's name for Pods that it does not see, so the destinations are read too.
          - object: networkpolicy/${{ worker }}
            path: $.spec.egress[*]
            match: all
            all_of:
              - {path: "$.to[*]", message: "An egress rule has no `to`, so it allows every destination."}
              - path: $.to[*]
                match: all
                message: The destination `{found}` is not exactly the Pods of `${{ queue }}` in `${{ far }}`.
                all_of:
                  - path: $.podSelector
                    selects: {app: "${{ queue }}"}
                    not: {selects: {app: another}}
                  - path: $.namespaceSelector
                    selects: {kubernetes.io/metadata.name: "${{ far }}"}
                    not: {selects: {kubernetes.io/metadata.name: another}}
              - path: $.ports[*].port
                match: all
                one_of: [http, "${{ port }}"]
                reveal: false
                message: The policy allows port `{found}`, which is not the port of the Pods of `${{ queue }}`.

  - id: ingress
    checks:
      - id: rest
        goal: In `${{ far }}`, only the policy has changed, and it restricts no other Pod
        guard: true
        parts:
          - namespace: ${{ far }}
            unchanged:
              objects:
                - deployment/${{ queue }}
                - service/${{ queue }}
                - configmap/${{ queue }}
                - pod/visitor
                - namespace/${{ far }}
          - namespace: ${{ far }}
            object: networkpolicies
            path: $[*]
            match: all
            all_of:
              - path: $.metadata.name
                equals: ${{ queue }}
                message: There is also a NetworkPolicy named `{found}`. The task allows no new policy.
              - path: $.spec.podSelector
                not: {selects: {app: visitor}}
                message: The `podSelector` is `{found}`, which also selects Pod `visitor`.
      - id: only-worker
        goal: Policy `${{ queue }}` allows connections only from `${{ worker }}`, to the application's port
        namespace: ${{ far }}
        allows:
          direction: ingress
          policy: ${{ queue }}
          pods: {app: "${{ queue }}"}
          exactly:
            - from:
                - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: "${{ ns }}"}}
                  podSelector: {matchLabels: {app: "${{ worker }}"}}
              ports: [{port: "${{ port }}"}]
      - id: works
        goal: "`${{ worker }}` gets an answer from `http://${{ queue }}.${{ far }}:${{ front }}`"
        needs: [only-worker]
        within: 3
        exec:
          object: deployment/${{ worker }}
          command: [curl, -sS, -m, "2", "${{ queue }}.${{ far }}:${{ front }}"]
        contains: ${{ queue }}

accepted:
  - changes:
      - "networkpolicy/dns: touched"
      - "networkpolicy/${{ worker }}: touched"
      - "networkpolicy/${{ queue }} in ${{ far }}: touched"
    reason: The task is to edit these policies, and a label on them changes no connection.
