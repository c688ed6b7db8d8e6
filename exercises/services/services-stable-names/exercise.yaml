format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [services]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["nginx:1.27"]

values:
  ns: {one_of: [topaz, tourmaline, titanium, tungsten]}
  store: {one_of: [journal, index, queue, register]}
  peers: {one_of: [members, peers, ring, quorum]}
  port: {one_of: [7000, 7070, 7400, 7800]}
  remote: {one_of: [ledger, invoices, payouts]}
  alias: {one_of: [billing, accounts, cashier]}
  ordinal: {between: [0, 1]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}
  - wait: {object: "deployment/${{ remote }}", namespace: "${{ ns }}-finance", path: $.status.readyReplicas, equals: 1}

steps:
  - id: members
    checks:
      - id: no-address
        goal: The Service that `${{ store }}` expects has no address of its own
        object: services
        path: $[?@.metadata.name=='${{ peers }}']
        message: There is no Service with the name that the StatefulSet expects. Read the StatefulSet's `spec`.
        all_of:
          - path: $.spec.clusterIP
            default: ""
            equals: None
            reveal: false
            message: The Service's cluster IP is `{found}`, so its name does not resolve to its pods.
      - id: by-name
        goal: Each pod answers under a name of its own
        needs: [no-address]
        within: 5
        request: {url: "http://${{ store }}-1.${{ peers }}:${{ port }}/", count: 4}
        path: $.json.pod
        equals: ${{ store }}-1
        reveal: false
        hint: "`kubectl describe service` shows its selector and endpoints."

  - id: address
    checks:
      - id: full-name
        goal: The file holds the pod's full DNS name
        label: The pod's full DNS name
        answer: services-stable-names/address.txt
        one_of:
          - ${{ store }}-${{ ordinal }}.${{ peers }}.${{ ns }}.svc.cluster.local
          - ${{ store }}-${{ ordinal }}.${{ peers }}.${{ ns }}.svc.cluster.local.

  - id: alias
    checks:
      - id: dns-only
        goal: Service `${{ alias }}` is an alias in DNS
        guard: true
        object: service/${{ alias }}
        path: $.spec.type
        equals: ExternalName
        message: Service `${{ alias }}` is of type {found}, which is not an alias for another name.
      - id: answers
        goal: A request to `http://${{ alias }}` reaches `${{ remote }}`
        needs: [dns-only]
        points: 2
        within: 5
        request: {url: "http://${{ alias }}/"}
        path: $.json.app
        equals: ${{ remote }}
        hint: Run `nslookup` on it in a pod, and see where the name leads.
