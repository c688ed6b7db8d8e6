format: 1
difficulty: hard
activity: build
minutes: 10
competencies: [network-policies]
docs:
  Network Policies: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  DNS for Services and Pods: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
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
  closed: {one_of: [128/25, 192/26, 224/27]}

setup:
  - apply: apps.yaml
  - script: partner.sh
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: confine
    checks:
      - id: policy
        goal: NetworkPolicy `${{ worker }}-egress` restricts only the outgoing connections of `${{ worker }}`
        guard: true
        object: networkpolicy/${{ worker }}-egress
        path: $.spec
        all_of:
          - path: $.podSelector
            selects: {app: "${{ worker }}"}
            message: Its `podSelector` is `{found}`, which does not select every Pod of `${{ worker }}`.
          - path: $.podSelector
            not: {any_of: [{selects: {app: "${{ store }}"}}, {selects: {app: "${{ other }}"}}, {selects: {app: another}}, {selects: {run: test}}]}
            message: Its `podSelector` is `{found}`, which also selects Pods that do not belong to `${{ worker }}`.
          - any_of:
              - path: $.policyTypes
                not: {contains: Ingress}
                message: Its `policyTypes` is `{found}`, so it restricts incoming connections too.
              - path: $.ingress[?!@.from && !@.ports]
      - id: rest
        goal: The existing resources are unchanged
        guard: true
        unchanged:
          objects:
            - deployment/${{ worker }}
            - deployment/${{ store }}
            - deployment/${{ other }}
            - service/${{ store }}
            - service/${{ other }}
            - configmap/${{ worker }}
            - configmap/${{ store }}
            - configmap/${{ other }}
      - id: confined
        goal: "`${{ worker }}` cannot connect to `${{ other }}`"
        guard: true
        connect: {from_labels: {app: "${{ worker }}"}, to: "deployment/${{ other }}", port: "${{ port }}", allowed: false}
      - id: dns
        goal: It can use the cluster's DNS, over UDP and TCP
        needs: [confined]
        namespace: kube-system
        connect: {from_namespace: "${{ ns }}", from_labels: {app: "${{ worker }}"}, to: service/kube-dns, port: 53}
        hint: The lookup uses UDP, and the connection uses TCP. Read your rules with `kubectl -n ${{ ns }} describe networkpolicies`.
      - id: store
        goal: It can connect to Service `${{ store }}`
        needs: [confined]
        parts:
          - connect: {from_labels: {app: "${{ worker }}"}, to: "service/${{ store }}", port: 80}
          - allows:
              direction: egress
              policy: ${{ worker }}-egress
              pods: {app: "${{ worker }}"}
              exactly: [{to: [{podSelector: {matchLabels: {app: "${{ store }}"}}}], ports: [{port: "${{ port }}"}]}]
              may: [{}]
      - id: partner
        goal: It can connect to the whole open part of the partner's network
        needs: [confined]
        parts:
          - connect: {from_labels: {app: "${{ worker }}"}, to: "${{ net }}.10", port: "${{ port }}"}
          - allows:
              direction: egress
              policy: ${{ worker }}-egress
              pods: {app: "${{ worker }}"}
              exactly:
                - to: [{ipBlock: {cidr: "${{ net }}.0/24", except: ["${{ net }}.${{ closed }}"]}}]
                  ports: [{port: "${{ port }}"}]
              may: [{}]
      - id: exception
        goal: It cannot connect to the closed part of that network
        needs: [partner]
        parts:
          - connect: {from_labels: {app: "${{ worker }}"}, to: "${{ net }}.250", port: "${{ port }}", allowed: false}
          - allows:
              direction: egress
              pods: {app: "${{ worker }}"}
              may:
                - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
                - to: [{namespaceSelector: {}}, {ipBlock: {cidr: 0.0.0.0/0, except: ["${{ net }}.${{ closed }}"]}}]
      - id: nothing-else
        goal: It cannot connect to any other Pod, address or port
        needs: [partner]
        allows:
          direction: egress
          pods: {app: "${{ worker }}"}
          may:
            - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
            - to: [{podSelector: {matchLabels: {app: "${{ store }}"}}}]
            - to: [{ipBlock: {cidr: "${{ net }}.0/24"}}]
              ports: [{port: "${{ port }}"}]

accepted:
  - changes:
      - "networkpolicy/${{ worker }}-egress spec.egress[0].to[0]: dropped"
      - "networkpolicy/${{ worker }}-egress spec.egress[0].to*: widened *"
      - "networkpolicy/${{ worker }}-egress spec.egress[0].to[0].podSelector*: dropped"
    reason: This is the rule for DNS, and the task allows port 53 to any destination.
  - changes: ["networkpolicy/${{ worker }}-egress spec.ingress: widened by a rule"]
    reason: The first ingress rule already allows every incoming connection.
