format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [logs]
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
      run: {script: "kubectl logs -l team --all-containers --tail=1 | grep -c 'INFO idle'"}
      equals: 4

steps:
  - id: errors
    checks:
      - id: lines
        goal: "`team-errors.log` has all of the team's `ERROR` lines, and no others"
        points: 2
        file: team-errors.log
        format: text
        all_of:
          - contains: ref=${{ late_ref }}
            reveal: false
            message: Some of the team's `ERROR` lines are missing. Which pods have the label?
          - contains: ref=${{ refs }}
            reveal: false
            message: Some of the team's `ERROR` lines are missing. Did you get each log from its beginning?
          - contains: ref=${{ early_ref }}
            reveal: false
            message: Some of the team's `ERROR` lines are missing. Did you get each log from its beginning?
          - contains: ref=${{ proxy_ref }}
            reveal: false
            message: Some of the team's `ERROR` lines are missing. Did you read every container?
          - not: {contains: "ref=${{ other_ref }}"}
            message: The file has a line from another team's pod.
          - not: {matches: "INFO|WARN"}
            message: The file has lines that do not contain `ERROR` in capitals.
      - id: sources
        goal: Each line says which pod and container it came from
        needs: [lines]
        file: team-errors.log
        format: text
        all_of:
          - matches: "${{ pods[0] }}.*server.*ref=${{ refs }}"
            message: Not every line begins with the names of its own pod and container.
          - matches: "${{ pods[0] }}.*proxy.*ref=${{ proxy_ref }}"
            message: Not every line begins with the names of its own pod and container.
          - matches: "${{ pods[1] }}.*server.*ref=${{ early_ref }}"
            message: Not every line begins with the names of its own pod and container.
          - matches: "${{ pods[1] }}.*server.*ref=${{ late_ref }}"
            message: Not every line begins with the names of its own pod and container.

  - id: init
    checks:
      - id: log
        goal: "`last-init.log` has the whole log of the last init container, and no other"
        file: last-init.log
        format: text
        all_of:
          - contains: schema ${{ schema }} is in place
            reveal: false
            message: The file does not have the log of the init container that ran last, up to its last line.
          - contains: upgrading the schema
            reveal: false
            message: The beginning of the log is missing.
          - not: {matches: "database is reachable|INFO|WARN|ERROR"}
            message: The file also has lines from another container.
      - id: times
        goal: Its lines have timestamps
        needs: [log]
        file: last-init.log
        format: text
        matches: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d.*upgrading the schema'
        message: The lines do not begin with the time at which they were logged.
