format: 1
difficulty: practice
minutes: 15
activity: find
competencies: [logs, debugging, multi-container]
docs:
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
builds_on: [debugging]
shares_lab: true
namespace: ckad-obs
images: ["busybox:1.37", "lab.test/app:v1-distroless"]

values:
  fatal_order: {token: 6}
  current_order: {token: 6}
  upstream: {token: 6}
  region: {token: 6}
  last_row: {token: 6}
  pool: {token: 6}
  licence: {token: 8}
  build: {token: 8}

setup:
  - apply: pods.yaml
  - wait:
      object: pod/billing
      path: $.status.containerStatuses[0]
      all_of:
        - {path: $.restartCount, equals: 1}
        - {path: $.state.running}
  - wait: {healthy: {object: pod/gateway, seconds: 0}}
  - wait: {healthy: {object: pod/importer, seconds: 0}}
  - wait: {healthy: {object: pod/vault, seconds: 0}}

# An answer may be the bare value or the one log line that holds it, but not a whole log.
steps:
  - id: previous
    checks:
      - id: order
        goal: "`crashed-on.txt` names the order that `billing` was processing when it crashed"
        label: Order
        answer: crashed-on.txt
        all_of:
          - not: {contains: "${{ current_order }}"}
            message: That order is in the log of the container that is running now. The container before it crashed.
          - not: {matches: k2m8qd|w7hh3c|t5zr9g}
            message: The answer includes an order that was charged successfully. Give only the order that caused the crash.
          - matches: ^((.*\s)?missing )?(order *[=:]? *)?${{ fatal_order }}$

  - id: container
    checks:
      - id: upstream
        goal: "`upstream.txt` names the upstream that the proxy cannot reach"
        label: Upstream
        answer: upstream.txt
        matches: ^((.*\s)?failed )?(upstream *[=:]? *)?stock-${{ upstream }}$
        hint: Give one name or one line. Without `-c`, kubectl shows the log of the Pod's default container.

  - id: recent
    checks:
      - id: last-row
        goal: "`last-row.txt` names the last row that was imported"
        label: Row
        answer: last-row.txt
        matches: ^(((.*\s)?imported )?row *[=:] *)?${{ last_row }}$
        hint: Give one id or one line, from the end of the log of container `rows`.
      - id: pool
        goal: "`pool.txt` names the pool that is exhausted now"
        label: Pool
        answer: pool.txt
        matches: ^(((.*\s)?exhausted )?pool *[=:] *)?db-${{ pool }}$
        hint: Give one full name or one line. Other pools were exhausted earlier, and have recovered.

  - id: exec
    checks:
      - id: licence
        goal: "`licence.txt` holds the proxy's licence key"
        label: Licence key
        answer: licence.txt
        equals: ${{ licence }}
        hint: Give only the key. Each container of a Pod has its own file system.

  - id: debug
    checks:
      - id: same-pod
        goal: Pod `vault` was not deleted, and still runs its image with no shell
        guard: true
        parts:
          - {object: pod/vault, path: "$.spec.containers[0].image", image: "lab.test/app:v1-distroless"}
          - unchanged: {objects: [pod/vault], only: ["$.spec.containers[0].image"], not_recreated: true}
      - id: build
        goal: "`build.txt` holds the build id from inside `vault`"
        label: Build id
        answer: build.txt
        equals: ${{ build }}
        hint: Give only the content of `/data/build-id`.

accepted:
  - changes: ["pod/*: touched", "secret/programs: touched"]
    reason: The task protects only the image of vault.
  - changes: ["crashed-on.txt: times made up", "upstream.txt: times made up"]
    reason: The answer is the value in the line, and the task does not ask for its time.
