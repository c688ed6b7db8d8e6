format: 1
difficulty: practice
minutes: 15
competencies: [resources]
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  Reserve Compute Resources for System Daemons: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
  Set Kubelet Parameters Via A Configuration File: https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
beyond_exam: true
shares_lab: true
namespace: shop

values:
  hard: {one_of: [300, 400, 500]}
  soft: {one_of: [15, 18, 20]}
  seconds: {one_of: [90, 120, 150]}
  grace: {one_of: [20, 30, 40]}
  system: {one_of: [512, 640, 768]}
  kube: {one_of: [256, 384]}

steps:
  - id: hard
    checks:
      - id: kept
        goal: "`kubelet-config.yaml` keeps the settings that it had"
        guard: true
        unchanged: {files: [kubelet-config.yaml], may_add: true}
      - id: memory
        goal: The hard threshold for memory is ${{ hard }}Mi
        needs: [kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: "$.evictionHard['memory.available']", quantity: "${{ hard }}Mi"}
          - path: $.evictionHard['memory.available']
            formula: value | tojson
            matches: '^"'
            message: The threshold is the number `{found}`. The kubelet reads a threshold as text. Give it a unit, or put it in quotes.
      - id: defaults
        goal: The other hard thresholds keep their default values
        needs: [memory]
        points: 2
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - path: $.mergeDefaultEvictionSettings
            default: false
            formula: value | tojson
            matches: ^(true|false)$
            message: The file has `{found}`. The kubelet needs true or false in `mergeDefaultEvictionSettings`, with no quotes.
          - formula: >-
              evictionHard | reject('in', ['memory.available', 'nodefs.available', 'nodefs.inodesFree',
              'imagefs.available', 'imagefs.inodesFree']) | join(', ')
            equals: ""
            message: "`evictionHard` has a signal that the task does not name: {found}."
        any_of:
          - all_of:
              - {path: "$.evictionHard['nodefs.available']", equals: 10%}
              - {path: "$.evictionHard['nodefs.inodesFree']", equals: 5%}
              - {path: "$.evictionHard['imagefs.available']", equals: 15%}
              - {path: "$.evictionHard['imagefs.inodesFree']", equals: 5%}
          - all_of:
              - {path: $.mergeDefaultEvictionSettings, equals: true}
              - {path: "$.evictionHard['nodefs.available']", default: 10%, equals: 10%}
              - {path: "$.evictionHard['nodefs.inodesFree']", default: 5%, equals: 5%}
              - {path: "$.evictionHard['imagefs.available']", default: 15%, equals: 15%}
              - {path: "$.evictionHard['imagefs.inodesFree']", default: 5%, equals: 5%}
        hint: When you set one hard threshold, the kubelet stops using the defaults of all the others.

  - id: soft
    checks:
      - id: threshold
        goal: The soft threshold is ${{ soft }}% for ${{ seconds }} seconds
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: "$.evictionSoft['nodefs.available']", equals: "${{ soft }}%"}
          - {path: "$.evictionSoftGracePeriod['nodefs.available']", duration: "${{ seconds }}s"}
          - {path: $.evictionSoft.*, count: 1, message: "`evictionSoft` has {found} signals. The task asks for one."}
          - {path: $.evictionSoftGracePeriod.*, count: 1, message: "`evictionSoftGracePeriod` has {found} signals. The task asks for one."}
      - id: pod-grace
        goal: An evicted Pod gets up to ${{ grace }} seconds to stop
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        path: $.evictionMaxPodGracePeriod
        all_of:
          - equals: ${{ grace }}
          - formula: value | tojson
            matches: ^[0-9]+$
            message: The file has `{found}`. The kubelet needs a whole number in `evictionMaxPodGracePeriod`, with no quotes.

  - id: reserve
    checks:
      - id: reserves
        goal: Memory is reserved for the operating system and for the kubelet
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: $.systemReserved.memory, quantity: "${{ system }}Mi"}
          - {path: $.kubeReserved.memory, quantity: "${{ kube }}Mi"}
          - path: $['systemReserved','kubeReserved'].memory
            formula: value | tojson
            matches: '^"'
            message: A reserved amount is the number `{found}`. The kubelet reads a reserved amount as text. Give it a unit, or put it in quotes.
      - id: allocatable
        goal: "`allocatable.txt` has the memory that is left for Pods"
        label: Allocatable, in Mi
        answer: allocatable.txt
        matches: ^${{ 8192 - system - kube - hard }} ?(MiB?)?$
        hint: Subtract three amounts from the memory of the node.

accepted:
  - changes: ["kubelet-config.yaml systemReserved.cpu: *"]
    reason: The task does not say whether CPU is reserved too.
