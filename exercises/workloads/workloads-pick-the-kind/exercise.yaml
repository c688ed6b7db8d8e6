format: 1
activity: build
difficulty: hard
minutes: 10
competencies: [workloads, volumes, services]
docs:
  DaemonSet: https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/
  StatefulSets: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
builds_on: [volumes]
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
        goal: "`${{ agent }}` is a kind of workload that keeps one Pod on every node"
        within: 3
        parts:
          - object: deployments
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Deployment named `${{ agent }}`. A Deployment does not keep one Pod on every node.
          - object: statefulsets
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a StatefulSet named `${{ agent }}`. A StatefulSet does not keep one Pod on every node.
          - object: replicasets
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a ReplicaSet named `${{ agent }}`. A ReplicaSet does not keep one Pod on every node.
          - object: jobs
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Job named `${{ agent }}`. A Job does not keep one Pod on every node.
          - object: pods
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Pod named `${{ agent }}`. A Pod does not keep one Pod on every node.
          - object: cronjobs
            path: $[?@.metadata.name=='${{ agent }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a CronJob named `${{ agent }}`. A CronJob does not keep one Pod on every node.
          # Asked first, so that a learner who has made nothing is not told the kind.
          - object: pods
            path: $[?@.metadata.ownerReferences[?@.name=='${{ agent }}']]
            message: No Pod in namespace `${{ namespace }}` belongs to a workload named `${{ agent }}`.
          - object: daemonset/${{ agent }}
      - id: ready
        goal: Its Pods are Ready
        needs: [kind]
        healthy: {object: "daemonset/${{ agent }}", seconds: 0, ready_within: 15}
      - id: same-pod
        goal: They have the manifest's image, command and environment variable, and can run on every node
        needs: [kind]
        object: daemonset/${{ agent }}
        path: $.spec.template.spec
        reveal: false
        all_of:
          - {path: "$.containers[0].image", image: "busybox:1.37", message: "The image is `{found}`. It must stay `busybox:1.37`."}
          - path: $.containers[0].commandLine
            equals: sh -c 'while true; do echo "$NODE is in fleet ${{ fleet }}"; sleep 60; done'
            message: >-
              The command is `{found}`.
              It must stay `sh -c 'while true; do echo "$NODE is in fleet ${{ fleet }}"; sleep 60; done'`.
          - path: $.containers[0].env[?@.name=='NODE' && @.valueFrom.fieldRef.fieldPath=='spec.nodeName']
            message: The container does not get the variable `NODE` from the field `spec.nodeName`, as it did in the manifest.
          - path: $.nodeName
            present: false
            message: The Pod template has a `nodeName`, so the other nodes get no Pod.
          - path: $.nodeSelector
            default: {}
            one_of: [{}, {kubernetes.io/os: linux}]
            message: The Pod template has the node selector `{found}`, so a node without those labels gets no Pod.
          - path: >-
              $.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[*][*][?@.key!='kubernetes.io/os']
            present: false
            message: The Pod template has a required node affinity, so a node that does not match it gets no Pod.

  - id: store
    checks:
      - id: kind
        goal: "`${{ store }}` is a kind of workload whose Pods keep their names, and has 2 replicas"
        within: 3
        parts:
          - object: deployments
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Deployment named `${{ store }}`. A Deployment does not give each replica a stable name and its own claim.
          - object: daemonsets
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a DaemonSet named `${{ store }}`. A DaemonSet does not give each replica a stable name and its own claim.
          - object: replicasets
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a ReplicaSet named `${{ store }}`. A ReplicaSet does not give each replica a stable name and its own claim.
          - object: jobs
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Job named `${{ store }}`. A Job does not give each replica a stable name and its own claim.
          - object: pods
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a Pod named `${{ store }}`. A Pod does not give each replica a stable name and its own claim.
          - object: cronjobs
            path: $[?@.metadata.name=='${{ store }}' && !@.metadata.deletionTimestamp]
            present: false
            message: There is a CronJob named `${{ store }}`. A CronJob does not give each replica a stable name and its own claim.
          - object: pods
            path: $[?@.metadata.ownerReferences[?@.name=='${{ store }}']]
            message: No Pod in namespace `${{ namespace }}` belongs to a workload named `${{ store }}`.
          - {object: "statefulset/${{ store }}", path: $.spec.replicas, equals: 2}
      - id: ready
        goal: Its Pods have the manifest's image and command, and are Ready
        needs: [kind]
        parts:
          - object: statefulset/${{ store }}
            path: $.spec.template.spec.containers[0]
            reveal: false
            all_of:
              - {path: $.image, image: "redis:7.4", message: "The image is `{found}`. It must stay `redis:7.4`."}
              - path: $.commandLine
                equals: redis-server --appendonly yes --protected-mode no
                message: The command is `{found}`. It must stay `redis-server --appendonly yes --protected-mode no`.
          - healthy: {object: "statefulset/${{ store }}", seconds: 0, ready_within: 15}
      - id: names
        goal: Each Pod can be reached by its own DNS name
        needs: [ready]
        within: 10
        parts:
          - object: statefulset/${{ store }}
            path: $.spec.serviceName
            default: ""
            equals: ${{ peers }}
            message: "`serviceName` is `{found}`. The DNS names in the task need `${{ peers }}`."
          - object: service/${{ peers }}
            reveal: false
            all_of:
              - path: $.spec.clusterIP
                default: ""
                equals: None
                message: Service `${{ peers }}` has the cluster IP `{found}`. To give each Pod a DNS name, it must be headless.
              - {path: $.spec.selector, message: "Service `${{ peers }}` has no selector, so it does not find the Pods."}
          - exec:
              object: statefulset/${{ store }}
              command: [sh, -c, "for n in 0 1; do redis-cli -h ${{ store }}-$n.${{ peers }} ping 2>&1; done; true"]
            matches: ^PONG\s+PONG$
            message: >-
              The two names must each answer `PONG`, and the result is `{found}`.
              Compare the selector of Service `${{ peers }}` with the labels of the Pods.
      - id: claims
        goal: Each Pod has its own PersistentVolumeClaim at `/data`, with the right size and StorageClass
        needs: [ready]
        parts:
          - object: statefulset/${{ store }}
            path: >-
              $.spec.volumeClaimTemplates[?@.metadata.name==value($.spec.template.spec.containers[0].volumeMounts[?@.mountPath=='/data'].name)]
            message: The container does not mount a volume from `volumeClaimTemplates` at `/data`, so the Pods do not keep that directory on their own claims.
            all_of:
              - path: $.spec.resources.requests.storage
                at_least: ${{ size }}
                message: The claim template requests {found}. The task asks for at least ${{ size }}.
              - path: $.spec.storageClassName
                default: standard
                equals: standard
                message: The claim template has the StorageClass `{found}`. The default StorageClass is `standard`.
              - path: $.spec.accessModes
                not: {equals: [ReadOnlyMany]}
                message: The claim template has the access modes `{found}`. The Pods must be able to write to `/data`.
          - object: persistentvolumeclaims
            path: $[?match(@.metadata.name, '.+-${{ store }}-0')].spec.resources.requests.storage
            match: any
            at_least: ${{ size }}
            message: >-
              The claim of Pod `${{ store }}-0` requests {found}, and the task asks for at least ${{ size }}.
              An old claim is used again until you delete it.
          - object: persistentvolumeclaims
            path: $[?match(@.metadata.name, '.+-${{ store }}-1')].spec.resources.requests.storage
            match: any
            at_least: ${{ size }}
            message: >-
              The claim of Pod `${{ store }}-1` requests {found}, and the task asks for at least ${{ size }}.
              An old claim is used again until you delete it.

accepted:
  - changes: ["daemonset/${{ agent }} spec.template.spec.terminationGracePeriodSeconds: *"]
    reason: The task lists what must be kept, and the grace period is not in that list.
  - changes: ["daemonset/${{ agent }} spec.template.spec.tolerations*"]
    reason: No node has a taint, and the task mentions none.
  - changes: ["service/${{ peers }} spec.ports*", "statefulset/${{ store }} spec.template.spec.containers[redis].ports*"]
    reason: With a headless Service, a client connects straight to the Pod, so the listed ports have no effect.
  - changes: ["statefulset/${{ store }} spec.podManagementPolicy: *"]
    reason: The task does not say in which order the Pods start.
  - changes: ["statefulset/${{ store }} spec.volumeClaimTemplates[*].spec.resources.requests.storage: *"]
    reason: The size is checked, and this one is still at least what the task asks for.
  - changes: ["statefulset/${{ store }} spec.volumeClaimTemplates[*].spec.storageClassName: dropped"]
    reason: A claim that names no StorageClass gets the default one.
  - changes: ["statefulset/${{ store }} spec.volumeClaimTemplates[*].spec.accessModes*"]
    reason: The task names no access mode, so any that allows writing is right.
  - changes: ["persistentvolumeclaim/* metadata.labels*"]
    reason: The StatefulSet puts these labels on its claims, and finds a claim by its name.
  - changes: ["persistentvolumeclaim/* spec.accessModes*"]
    reason: The StatefulSet copies the access modes from its claim template, where they are checked. They cannot be edited later.
  - changes: ["persistentvolumeclaim/* spec.resources.requests.storage: *"]
    reason: The size of each claim is checked, and this one is still at least what the task asks for.
