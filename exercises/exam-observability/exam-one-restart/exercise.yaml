format: 1
difficulty: exam
activity: find
minutes: 5
competencies: [logs, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/

values:
  ns: {one_of: [marsh-ops, meadow-ops, moor-ops]}
  pods: {shuffle: [meters, tariffs, readings]}
  parts: {shuffle: [collector, forwarder, compactor]}
  code: {between: [64, 78]}
  segment: {token: 6}

setup:
  - apply: pods.yaml
  - wait:
      object: pod/${{ pods[0] }}
      path: $.status.containerStatuses[?@.name=='${{ parts[1] }}']
      all_of: [{path: $.restartCount, equals: 1}, {path: $.state.running}]
  - wait: {object: pods, path: "$[?@.status.phase=='Running']", count: 2}

steps:
  - id: find
    checks:
      - id: container
        goal: The file names the Pod and the container that restarted
        label: Pod and container
        answer: one-restart/container.txt
        equals: ${{ pods[0] }}/${{ parts[1] }}
        hint: Write the two names with a slash between them. Each container has its own restart count.

  - id: log
    checks:
      - id: rest
        goal: The Pods are unchanged, and have not been created again
        guard: true
        unchanged: {objects: ["pod/${{ pods[0] }}", "pod/${{ pods[1] }}"], not_recreated: true}
      - id: saved
        goal: The file has the whole log of the run that failed, and no other lines
        points: 2
        saved_log:
          file: one-restart/failed.log
          object: pod/${{ pods[0] }}
          container: ${{ parts[1] }}
          previous: true

  - id: code
    checks:
      - id: exit-code
        goal: The file contains the exit code of the run that failed
        label: Exit code
        answer: one-restart/exit-code.txt
        equals: ${{ code }}
        hint: Write only the number that Kubernetes recorded. An error number in the log is not the exit code.

accepted:
  - changes: ["one-restart/failed.log: times made up", "configmap/scripts*"]
    reason: The task asks for no timestamps, and protects only the Pods.
