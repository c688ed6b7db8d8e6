format: 1
difficulty: hard
activity: build
minutes: 10
competencies: [network-policies]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27"]

values:
  ns: {one_of: [warbler, wagtail, wren, woodlark]}
  worker: {one_of: [exporter, courier, uploader]}
  store: {one_of: [outbox, parcels, batches]}
  other: {one_of: [accounts, personnel, contracts]}
  port: {one_of: [8081, 8088, 8800]}
  subnet: {one_of: [8, 10, 12, 14]}
  net: {formula: "'10.99.' ~ subnet"}
  beyond: {formula: "'10.99.' ~ (subnet + 1) ~ '.10'"}
  closed: {one_of: [128/25, 192/26, 224/27]}

setup:
  - apply: apps.yaml
  - script: partner.sh
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: confine
    checks:
      - id: policy
        goal: Policy `${{ worker }}-egress` restricts only the outgoing connections of `${{ worker }}`
        guard: true
        object: networkpolicy/${{ worker }}-egress
        path: $.spec
        all_of:
          - path: $.podSelector
            selects: {app: "${{ worker }}"}
            not: {any_of: [{selects: {app: "${{ store }}"}}, {selects: {app: "${{ other }}"}}]}
            message: Its `podSelector` is `{found}`. It must select the pods of `${{ worker }}`, and no others.
          - message: It also restricts the connections that come in to `${{ worker }}`. Look at its `policyTypes`.
            any_of:
              - {path: $.policyTypes, not: {contains: Ingress}}
              - {path: "$.ingress[?!@.from && !@.ports]"}
      - id: confined
        goal: "`${{ worker }}` does not reach `${{ other }}`"
        guard: true
        connect: {from_labels: {app: "${{ worker }}"}, to: "deployment/${{ other }}", port: "${{ port }}", allowed: false}
      - id: dns
        goal: It can use the cluster's DNS, over UDP and TCP
        needs: [confined]
        namespace: kube-system
        connect: {from_namespace: "${{ ns }}", from_labels: {app: "${{ worker }}"}, to: service/kube-dns, port: 53}
      - id: store
        goal: It reaches `${{ store }}` through its Service
        needs: [confined]
        connect: {from_labels: {app: "${{ worker }}"}, to: "service/${{ store }}", port: 80}
      - id: partner
        goal: It reaches the partner's network
        needs: [confined]
        connect: {from_labels: {app: "${{ worker }}"}, to: "${{ net }}.10", port: "${{ port }}"}
      - id: exception
        goal: It does not reach the closed part of that network
        needs: [partner]
        connect: {from_labels: {app: "${{ worker }}"}, to: "${{ net }}.250", port: "${{ port }}", allowed: false}
      - id: nothing-else
        goal: It reaches no other port or address outside the cluster
        needs: [partner]
        exec:
          object: deployment/${{ worker }}
          command:
            - sh
            - -c
            - |
              for target in ${{ net }}.10:9000 ${{ beyond }}:${{ port }}; do
                curl -s -m 2 -o /dev/null $target && echo $target &
              done
              wait
        equals: ""
        message: A pod of `${{ worker }}` reached `{found}`, and should not be able to.
