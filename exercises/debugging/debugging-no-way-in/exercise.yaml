format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [debugging]
docs:
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
  Ephemeral Containers: https://kubernetes.io/docs/concepts/workloads/pods/ephemeral-containers/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "lab.test/app:v1-distroless"]

values:
  ns: {one_of: [ledge, lever, lintel, locket]}
  api: {one_of: [quotes, pricing, tariffs, bids]}
  loader: {one_of: [loader, importer, collator]}
  copy: {formula: "loader ~ '-debug'"}
  old_shard: {token: 6}
  new_shard: {token: 7}
  rows: {between: [211, 389]}
  width: {between: [41, 79]}
  batch: {formula: rows * width}

setup:
  - apply: pods.yaml
  - wait: {healthy: {object: "pod/${{ api }}", seconds: 0}}
  - script: change-settings.sh
  - wait:
      object: pod/${{ loader }}
      path: $.status.containerStatuses[0]
      any_of: [{path: $.state.terminated}, {path: $.lastState.terminated}]

steps:
  - id: ephemeral
    checks:
      - id: added
        goal: An ephemeral container has run in Pod `${{ api }}`, and the rest of the Pod is unchanged
        within: 5
        parts:
          - object: pod/${{ api }}
            all_of:
              - path: $.status.ephemeralContainerStatuses[*].state['running','terminated']
                message: No ephemeral container has run in Pod `${{ api }}`.
              - path: $.status.containerStatuses[0].restartCount
                equals: 0
                message: The restart count of container `api` is {found}. The task says not to restart it. Reset the lab to try again.
          - unchanged: {objects: ["pod/${{ api }}"]}
      - id: shard
        goal: "`live-shard.txt` has the value of `SHARD` in the running process"
        label: Shard
        answer: live-shard.txt
        all_of:
          - not: {contains: "${{ new_shard }}"}
            message: "`{found}` is the value in the ConfigMap now. The process started before the ConfigMap was changed."
          - matches: ^(SHARD\s*[=:]\s*)?["']?${{ old_shard }}["']?\x00?$
        hint: Write only the value from the environment of the application's process.

  - id: copy
    checks:
      - id: original
        goal: Pod `${{ loader }}` is unchanged
        guard: true
        unchanged: {objects: ["pod/${{ loader }}"]}
      - id: changed
        goal: Pod `${{ copy }}` is a copy in which container `main` has another command
        object: pod/${{ copy }}
        all_of:
          - path: $.spec.containers[?@.name=='main']
            all_of:
              - path: $.commandLine
                not: {equals: "sh -c 'test `cat /work/batch` -le 1000 && exec sleep 86400'"}
                message: Container `main` of the copy still has the command that fails.
              - {path: $.image, image: "busybox:1.37"}
          - path: $.spec.initContainers[?@.name=='plan']
            message: The copy does not have the init container `plan` of the original Pod.
          - path: $.spec.initContainers[?@.name=='plan']
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.commandLine
                matches: expr ${{ rows }} .* ${{ width }} > /work/batch
                message: The init container `plan` of the copy does not have the command of the original.
          - path: $.computed.containers[?@.name=='main'].mounts['/work'].mountedBy[?@=='plan']
            message: In the copy, `main` does not mount the volume of the init container at `/work`.
      - id: stays-up
        goal: That container keeps running, and has the file `/work/batch`
        needs: [changed]
        parts:
          - healthy: {object: "pod/${{ copy }}", seconds: 5, ready_within: 20}
          - exec: {object: "pod/${{ copy }}", container: main, command: [ls, /work/batch]}
      - id: batch
        goal: "`batch-size.txt` has the number from `/work/batch`"
        label: Batch size
        answer: batch-size.txt
        equals: ${{ batch }}
        hint: Write only the number that `/work/batch` contains in the copy.

accepted:
  - changes: ["configmap/${{ api }}-settings: touched"]
    reason: The task does not protect the ConfigMap, and the running process no longer reads it.
  - changes:
      - "pod/${{ copy }} *securityContext*"
      - "pod/${{ copy }} spec.shareProcessNamespace: *"
      - "pod/${{ copy }} spec.terminationGracePeriodSeconds: *"
      - "pod/${{ copy }} *.tty: *"
    reason: The copy must keep the images, the init container and the volume. Other settings are free if `main` keeps running.
  - changes:
      - "pod/${{ copy }} spec.containers[main].command: dropped"
      - "pod/${{ copy }} spec.containers[main].command: changed"
      - "pod/${{ copy }} spec.containers[main].stdin: dropped"
    reason: Any command will do that keeps `main` running. The image's own shell does so when it has a terminal.
