format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [services]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  DNS for Services and Pods: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  StatefulSets: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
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
      - id: rest
        goal: StatefulSet `${{ store }}` and its ConfigMap are unchanged
        guard: true
        unchanged: {objects: ["statefulset/${{ store }}", "configmap/${{ store }}"]}
      - id: no-address
        goal: The Service that `${{ store }}` expects exists, and has no virtual IP address
        object: services
        path: $[?@.metadata.name=='${{ peers }}']
        message: There is no Service with the name that the StatefulSet expects. Read the StatefulSet's `spec`.
        all_of:
          - path: $.spec.clusterIP
            default: ""
            equals: None
            reveal: false
            message: The Service's cluster IP is `{found}`, so its name does not resolve to its Pods.
      - id: by-name
        goal: Each Pod answers at its own DNS name
        needs: [no-address]
        within: 5
        reveal: false
        parts:
          - object: service/${{ peers }}
            path: $.spec.selector
            message: The Service has no selector, so it selects no Pod.
          - object: service/${{ peers }}
            path: $.spec.selector
            selects: {app: "${{ store }}"}
            message: The Service's selector is `{found}`, which does not select every present and future Pod of `${{ store }}`.
          - request: {url: "http://${{ store }}-0.${{ peers }}:${{ port }}/"}
            path: $.json.pod
            equals: ${{ store }}-0
          - request: {url: "http://${{ store }}-1.${{ peers }}:${{ port }}/"}
            path: $.json.pod
            equals: ${{ store }}-1

  - id: address
    checks:
      - id: full-name
        goal: The file contains the Pod's fully qualified DNS name
        label: The Pod's full DNS name
        answer: services-stable-names/address.txt
        one_of:
          - ${{ store }}-${{ ordinal }}.${{ peers }}.${{ ns }}.svc.cluster.local
          - ${{ store }}-${{ ordinal }}.${{ peers }}.${{ ns }}.svc.cluster.local.
        hint: Test the name with `nslookup` in one of the Pods. It must include the cluster's domain.

  - id: alias
    checks:
      - id: rest
        goal: The application in `${{ ns }}-finance` is unchanged
        guard: true
        namespace: ${{ ns }}-finance
        unchanged: {objects: ["deployment/${{ remote }}", "service/${{ remote }}", "configmap/${{ remote }}"]}
      - id: dns-only
        goal: Service `${{ alias }}` is a DNS alias
        guard: true
        object: service/${{ alias }}
        path: $.spec.type
        equals: ExternalName
        message: Service `${{ alias }}` is of type {found}, which is not an alias for another name.
      - id: answers
        goal: A request to `http://${{ alias }}` reaches Service `${{ remote }}`
        needs: [dns-only]
        points: 2
        within: 5
        parts:
          - object: service/${{ alias }}
            path: $.spec.externalName
            one_of: ["${{ remote }}.${{ ns }}-finance.svc.cluster.local", "${{ remote }}.${{ ns }}-finance.svc.cluster.local."]
            reveal: false
            message: It is an alias for `{found}`, which is not the fully qualified DNS name of Service `${{ remote }}`.
          - request: {url: "http://${{ alias }}/"}
            path: $.json.app
            equals: ${{ remote }}

accepted:
  - changes: ["service/${{ peers }} spec.ports*"]
    reason: A headless Service only publishes addresses. Clients connect to the Pod's own port, whatever ports the Service lists.
  - changes: ["service/${{ alias }} spec.ports*", "service/${{ alias }} spec.selector*"]
    reason: An ExternalName Service is only a DNS record. Its ports and its selector have no effect.
