format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [logs]
docs:
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Init Containers: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [kelp, kestrel, kettle, kiln]}
  pods: {shuffle: [booking, seating, fares, luggage, boarding]}
  teams: {shuffle: [amber, indigo, olive, scarlet]}
  inits: {shuffle: [prepare, bootstrap, preflight, warm-up]}
  refs: {token: 6}
  proxy_ref: {token: 6}
  late_ref: {token: 6}
  early_ref: {token: 6}
  other_ref: {token: 6}
  schema: {token: 6}

setup:
  - apply: pods.yaml
  - wait: {object: pods, path: "$[?@.status.phase=='Running']", count: 3}
  - wait:
      parts:
        - {logs: {object: "pod/${{ pods[0] }}", container: server}, contains: INFO idle}
        - {logs: {object: "pod/${{ pods[0] }}", container: proxy}, contains: INFO idle}
        - {logs: {object: "pod/${{ pods[1] }}"}, contains: INFO idle}
        - {logs: {object: "pod/${{ pods[2] }}"}, contains: INFO idle}

steps:
  - id: errors
    checks:
      - id: lines
        goal: "`team-errors.log` has all of the team's `ERROR` lines, and no others"
        points: 2
        parts:
          - unchanged: {objects: ["pod/${{ pods[0] }}", "pod/${{ pods[1] }}"], not_recreated: true}
          - saved_log: {file: team-errors.log, selector: "team=${{ teams[0] }}", container: "*", matching: ERROR}
      - id: sources
        goal: Each line says which Pod and container it came from
        needs: [lines]
        saved_log:
          file: team-errors.log
          selector: team=${{ teams[0] }}
          container: "*"
          matching: ERROR
          prefixed: true

  - id: init
    checks:
      - id: log
        goal: "`last-init.log` has the whole log of the last init container, and no other log"
        parts:
          - unchanged: {objects: ["pod/${{ pods[2] }}"], not_recreated: true}
          - saved_log: {file: last-init.log, object: "pod/${{ pods[2] }}", container: "${{ inits[1] }}"}
      - id: times
        goal: Each line has the timestamp that Kubernetes recorded
        needs: [log]
        saved_log: {file: last-init.log, object: "pod/${{ pods[2] }}", container: "${{ inits[1] }}", timestamps: true}

accepted:
  - changes: ["team-errors.log: times made up"]
    reason: The task asks for no timestamps in this file.
