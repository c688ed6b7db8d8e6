format: 1
difficulty: practice
minutes: 15
competencies: [resources]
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
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: $.apiVersion, equals: kubelet.config.k8s.io/v1beta1}
          - {path: $.kind, equals: KubeletConfiguration}
          - {path: $.cgroupDriver, equals: systemd}
          - {path: $.clusterDomain, equals: cluster.local}
          - {path: $.maxPods, equals: 60}
      - id: memory
        goal: The hard threshold for memory is as asked
        needs: [kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: "$.evictionHard['memory.available']", quantity: "${{ hard }}Mi"}
          - path: $.evictionHard['memory.available']
            formula: value is string
            equals: true
            message: The kubelet reads a threshold as text. Give it a unit, or put it in quotes.
      - id: defaults
        goal: The other default thresholds stay in force
        needs: [memory]
        points: 2
        file: kubelet-config.yaml
        format: yaml
        any_of:
          - all_of:
              - {path: "$.evictionHard['nodefs.available']", equals: 10%}
              - {path: "$.evictionHard['nodefs.inodesFree']", equals: 5%}
              - {path: "$.evictionHard['imagefs.available']", equals: 15%}
              - {path: "$.evictionHard['imagefs.inodesFree']", equals: 5%}
          - all_of:
              - {path: $.mergeDefaultEvictionSettings, equals: true}
              - path: $.mergeDefaultEvictionSettings
                formula: value is boolean
                equals: true
                message: The kubelet refuses "true" in quotes.
              - {path: "$.evictionHard['nodefs.available']", default: 10%, equals: 10%}
              - {path: "$.evictionHard['nodefs.inodesFree']", default: 5%, equals: 5%}
              - {path: "$.evictionHard['imagefs.available']", default: 15%, equals: 15%}
              - {path: "$.evictionHard['imagefs.inodesFree']", default: 5%, equals: 5%}
        hint: Setting one hard threshold drops the defaults of all the others.

  - id: soft
    checks:
      - id: threshold
        goal: The soft threshold and its duration are as asked
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: "$.evictionSoft['nodefs.available']", equals: "${{ soft }}%"}
          - {path: "$.evictionSoftGracePeriod['nodefs.available']", duration: "${{ seconds }}s"}
      - id: pod-grace
        goal: An evicted pod gets its time to stop
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        path: $.evictionMaxPodGracePeriod
        all_of:
          - equals: ${{ grace }}
          - {formula: value is integer, equals: true, message: "The kubelet wants a whole number here, with no quotes."}

  - id: reserve
    checks:
      - id: reserves
        goal: Both reserves are as asked
        needs: [hard/kept]
        file: kubelet-config.yaml
        format: yaml
        all_of:
          - {path: $.systemReserved.memory, quantity: "${{ system }}Mi"}
          - {path: $.kubeReserved.memory, quantity: "${{ kube }}Mi"}
      - id: allocatable
        goal: "`allocatable.txt` has the memory that is left for pods"
        label: Allocatable, in Mi
        answer: allocatable.txt
        matches: ^${{ 8192 - system - kube - hard }} ?(MiB?)?$
        hint: Three things are held back from pods.
