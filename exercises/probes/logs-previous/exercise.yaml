format: 1
difficulty: practice
minutes: 15
activity: find
competencies: [logs, debugging, multi-container]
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
        goal: "`crashed-on.txt` names the order that `billing` crashed on"
        label: Order
        answer: crashed-on.txt
        all_of:
          - not: {contains: "${{ current_order }}"}
            message: That order is in the log of the container that runs now. The crash happened to the one before it.
          - matches: ^.*${{ fatal_order }}.*$

  - id: container
    checks:
      - id: upstream
        goal: "`upstream.txt` names the upstream that the proxy cannot reach"
        label: Upstream
        answer: upstream.txt
        matches: ^.*${{ upstream }}.*$
        hint: Without being told which container, kubectl shows the pod's default one.

  - id: recent
    checks:
      - id: last-row
        goal: "`last-row.txt` names the last row that was imported"
        label: Row
        answer: last-row.txt
        matches: ^.*${{ last_row }}.*$
      - id: pool
        goal: "`pool.txt` names the pool that is exhausted now"
        label: Pool
        answer: pool.txt
        matches: ^.*${{ pool }}.*$
        hint: Give one name or one line. Other pools were exhausted earlier, and have recovered.

  - id: exec
    checks:
      - id: licence
        goal: "`licence.txt` holds the proxy's licence key"
        label: Licence key
        answer: licence.txt
        matches: ^.*${{ licence }}.*$
        hint: Each container of a pod has a file system of its own.

  - id: debug
    checks:
      - id: same-pod
        goal: Pod `vault` still runs its image with no shell
        guard: true
        object: pod/vault
        path: $.spec.containers[0].image
        image: lab.test/app:v1-distroless
      - id: build
        goal: "`build.txt` holds the build id from inside `vault`"
        label: Build id
        answer: build.txt
        matches: ^.*${{ build }}.*$
