format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [debugging]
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
        goal: Pod `${{ api }}` has had an ephemeral container running in it
        within: 5
        object: pod/${{ api }}
        path: $.status.ephemeralContainerStatuses[*].state['running','terminated']
        match: any
        present: true
        message: No ephemeral container has run in Pod `${{ api }}`.
      - id: shard
        goal: "`live-shard.txt` has the `SHARD` of the running process"
        label: Shard
        answer: live-shard.txt
        all_of:
          - not: {contains: "${{ new_shard }}"}
            message: That is what the ConfigMap says now. The process started before it was changed.
          - matches: ^.*${{ old_shard }}.*$

  - id: copy
    checks:
      - id: original
        goal: Pod `${{ loader }}` is still there, with its own command
        guard: true
        object: pod/${{ loader }}
        path: $.spec.containers[0].commandLine
        contains: /work/batch
        reveal: false
        message: Pod `${{ loader }}` must stay as it was. Change the command only in the copy.
      - id: changed
        goal: In Pod `${{ copy }}`, container `main` has another command
        object: pod/${{ copy }}
        path: $.spec.containers[?@.name=='main']
        message: There is no Pod `${{ copy }}` with a container `main`.
        all_of:
          - path: $.commandLine
            default: ""
            not: {matches: "-le 1000 .*exec sleep"}
            message: Container `main` of the copy still has the command that fails.
      - id: stays-up
        goal: That container is running, and has its `/work/batch`
        needs: [changed]
        within: 15
        exec: {object: "pod/${{ copy }}", container: main, command: [ls, /work/batch]}
        hint: It needs a command that does not end, and the volume and init container of the original.
      - id: batch
        goal: "`batch-size.txt` has the number in `/work/batch`"
        label: Batch size
        answer: batch-size.txt
        matches: ^\D*${{ batch }}\D*$
