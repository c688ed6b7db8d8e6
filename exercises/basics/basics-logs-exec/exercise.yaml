format: 1
difficulty: intro
activity: find
minutes: 5
competencies: [logs, debugging]
docs:
  Get a Shell to a Running Container: https://kubernetes.io/docs/tasks/debug/debug-application/get-shell-running-container/
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
shares_lab: false
namespace: basics
images: ["busybox:1.37"]

values:
  app: {one_of: [orders, invoices, tickets, bookings]}
  code: {between: [1000, 9999]}
  build: {between: [11, 98]}
  lock: {token: 4}

setup:
  - apply: pod.yaml
  - wait: {healthy: {object: "pod/${{ app }}", seconds: 0}}
  - wait: {logs: {object: "pod/${{ app }}"}, contains: waiting for work}

steps:
  - id: logs
    checks:
      - id: code
        goal: You found the start code in the log
        label: Start code
        answer: code.txt
        matches: ^((the )?start code (is )?)?${{ code }}$
        hint: Give only the number that follows `start code is` in `kubectl logs ${{ app }}`.

  - id: exec
    checks:
      - id: version
        goal: You found the content of `/app/version`
        label: Version
        answer: version.txt
        equals: 2.4.${{ build }}
        hint: Run `cat /app/version` inside the container, with `kubectl exec`.

  - id: shell
    checks:
      - id: kept
        goal: The other file in `/app/data` still exists
        guard: true
        exec: &list {object: "pod/${{ app }}", command: [ls, /app/data]}
        matches: (?m)^${{ app }}\.db$
        message: The file `/app/data/${{ app }}.db` is gone. Press Reset to start again.
        reveal: false
      - id: removed
        goal: The `.lock` file has been removed
        exec: *list
        not: {contains: "${{ lock }}.lock"}
        message: The `.lock` file is still in the container. There, `/app/data` has `{found}`.
