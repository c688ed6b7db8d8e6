format: 1
activity: build
difficulty: hard
minutes: 10
competencies: [workloads, volumes, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.37", "redis:7.4"]

values:
  ns: {one_of: [banjo, bugle, bongo, bassoon]}
  agent: {one_of: [node-watch, node-census, node-pulse]}
  store: {one_of: [scores, baskets, counters, tallies]}
  peers: {one_of: [peers, members, shards]}
  size: {one_of: [32Mi, 48Mi, 64Mi]}
  fleet: {token: 5}

steps:
  - id: agent
    checks:
      - id: kind
        goal: "`${{ agent }}` is of a kind that keeps one pod on every node"
        run: {script: "kubectl get deployments,statefulsets,daemonsets,jobs,pods -o json", format: json}
        path: $.items[?@.metadata.name=='${{ agent }}']
        message: There is no workload named `${{ agent }}` in namespace `${{ namespace }}`.
        match: all
        all_of:
          - path: $.kind
            equals: DaemonSet
            reveal: false
            message: There is a {found} named `${{ agent }}`, and the number of its pods does not follow the nodes.
      - id: ready
        goal: Its pods are Ready
        needs: [kind]
        healthy: {object: "daemonset/${{ agent }}", seconds: 0, ready_within: 15}
      - id: same-pod
        goal: They run the draft's container, and are not tied to particular nodes
        needs: [kind]
        object: daemonset/${{ agent }}
        path: $.spec.template.spec
        reveal: false
        all_of:
          - {path: "$.containers[0].image", image: "busybox:1.37"}
          - path: $.containers[0].commandLine
            contains: fleet ${{ fleet }}
            message: The container does not have the draft's command.
          - path: $.nodeName
            present: false
            message: The template names one node.
          - path: $.nodeSelector['kubernetes.io/hostname']
            present: false
            message: The template selects one node by its name, so a node that joins later gets no pod.

  - id: store
    checks:
      - id: kind
        goal: "`${{ store }}` is of a kind whose pods keep their identity, and has 2 replicas"
        run: {script: "kubectl get deployments,statefulsets,daemonsets,jobs,pods -o json", format: json}
        path: $.items[?@.metadata.name=='${{ store }}']
        message: There is no workload named `${{ store }}` in namespace `${{ namespace }}`.
        match: all
        all_of:
          - path: $.kind
            equals: StatefulSet
            reveal: false
            message: There is a {found} named `${{ store }}`, and it cannot give pods names that last.
          - path: $.spec.replicas
            equals: 2
            message: The number of replicas is {found}.
      - id: ready
        goal: Its pods are Ready
        needs: [kind]
        healthy: {object: "statefulset/${{ store }}", seconds: 0, ready_within: 15}
      - id: names
        goal: Each pod answers under its own DNS name
        needs: [ready]
        within: 10
        exec:
          object: statefulset/${{ store }}
          command: [sh, -c, "for n in 0 1; do redis-cli -h ${{ store }}-$n.${{ peers }} ping || exit; done"]
        matches: ^PONG\s+PONG$
        hint: The Service must select the pods, and the workload must name that Service.
      - id: claims
        goal: Each pod has a claim of its own at `/data`
        needs: [ready]
        python: own_claims
