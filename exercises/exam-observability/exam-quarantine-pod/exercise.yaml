format: 1
difficulty: hard
activity: build
minutes: 8
competencies: [debugging, services, workloads]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27", "busybox:1.37"]
docs:
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
  ReplicaSet: https://kubernetes.io/docs/concepts/workloads/controllers/replicaset/

values:
  ns: {one_of: [waterfall-ops, wetland-ops, woodland-ops]}
  app: {one_of: [search, suggest, filters]}
  ends: {shuffle: [b7xkq, h2wzn, m9tdc, r4vlp]}
  bad: {formula: "app ~ '-' ~ ends[0]"}
  good: {formula: "app ~ '-' ~ ends[1]"}
  ticket: {between: [4100, 4900]}
  dump: {token: 10}

setup:
  - apply: pods.yaml
  - apply: replicaset.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 2
  - script: damage.sh
  - wait: {object: "replicaset/${{ app }}", path: $.status.readyReplicas, equals: 2}

steps:
  - id: find
    checks:
      - id: pod
        goal: The file names the Pod that answers with status 500
        label: Pod
        answer: quarantine-pod/pod.txt
        one_of: ["${{ bad }}", "pod/${{ bad }}"]
        hint: Send a request to each Pod, or read the log of each.

  - id: isolate
    checks:
      - id: rest
        goal: The ReplicaSet, the Service, the ConfigMap and the healthy Pod are unchanged, and the faulty Pod was kept
        guard: true
        parts:
          - unchanged:
              objects:
                - replicaset/${{ app }}
                - service/${{ app }}
                - configmap/${{ app }}
          - unchanged: {objects: ["pod/${{ good }}"], only: [$.metadata.labels], not_recreated: true}
          - unchanged:
              objects: ["pod/${{ bad }}"]
              only: ["$.spec.containers[*].image"]
              not_recreated: true
      - id: labelled
        goal: The faulty Pod has the label `incident=inc-${{ ticket }}`
        object: pod/${{ bad }}
        path: $.metadata.labels.incident
        equals: inc-${{ ticket }}
      - id: no-traffic
        goal: The Service no longer sends requests to the faulty Pod
        within: 3
        parts:
          - object: pod/${{ bad }}
            path: $.metadata.labels.traffic
            default: ""
            not: {equals: live}
            message: Pod `${{ bad }}` still matches the selector of the Service.
          - request: {url: "http://${{ app }}/", count: 8}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `http://${{ app }}/`. It must go to `${{ app }}`."
      - id: replaced
        goal: The ReplicaSet has replaced the faulty Pod, and has two Ready Pods
        parts:
          - object: pod/${{ bad }}
            path: $.metadata.labels.app
            default: ""
            not: {equals: "${{ app }}"}
            message: Pod `${{ bad }}` still matches the selector of the ReplicaSet.
          - healthy: {object: "replicaset/${{ app }}", seconds: 0, ready_within: 15}

  - id: copy
    checks:
      - id: dump
        goal: "`index.dump` is a copy of the file in the faulty Pod"
        file: quarantine-pod/index.dump
        format: text
        read_as: lines
        equals: [index damaged, "checksum ${{ dump }}"]
        in_order: true
        reveal: false
        message: The file does not have the same content as `/data/index.dump` in the faulty Pod.

  - id: inspect
    checks:
      - id: ephemeral
        goal: An ephemeral `busybox:1.37` container that targets `server` has started in the faulty Pod
        within: 4
        object: pod/${{ bad }}
        all_of:
          - path: $.spec.ephemeralContainers[*]
            message: Pod `${{ bad }}` has no ephemeral container.
          - path: $.spec.ephemeralContainers[*]
            match: any
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.targetContainerName
                default: ""
                equals: server
                message: The ephemeral container does not target `server`, so it cannot see that container's processes.
          - path: $.status.ephemeralContainerStatuses[*].state['running','terminated']
            message: No ephemeral container has started in Pod `${{ bad }}`.

accepted:
  - changes: ["pod/${{ bad }} metadata.labels.app: dropped", "pod/${{ bad }} metadata.labels.traffic: dropped"]
    reason: The second solution gives these labels other values. Removing them has the same effect.
  - changes:
      - "pod/${{ bad }} spec.containers[server].ports*"
      - "pod/${{ bad }} spec.containers[server].readinessProbe*"
      - "pod/${{ bad }} spec.containers[server].volumeMounts*"
      - "pod/${{ bad }} spec.volumes*"
      - "pod/${{ bad }} spec.terminationGracePeriodSeconds: *"
    reason: The API refuses these changes to an existing Pod, and a Pod that is created again fails the guard.
