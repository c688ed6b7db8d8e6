format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [security-contexts]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [sorrel, solstice, sonnet, sundial]}
  app: {one_of: [journal, daybook, logbook, register]}
  uid: {between: [1100, 1900]}
  other: {between: [2100, 2900]}
  gid: {between: [3100, 3900]}
  shared: {between: [4100, 4900]}

setup:
  - apply: app.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 1}

steps:
  - id: users
    checks:
      - id: writer
        goal: "`writer` runs as user ${{ uid }} and group ${{ gid }}"
        within: 10
        exec:
          object: deployment/${{ app }}
          container: writer
          command: &ids [sh, -c, 'echo "user $(id -u), group $(id -g)"']
        equals: user ${{ uid }}, group ${{ gid }}
        reveal: false
        message: The running `writer` has {found}.
      - id: shipper
        goal: "`shipper` runs as user ${{ other }} and group ${{ gid }}"
        within: 10
        exec: {object: "deployment/${{ app }}", container: shipper, command: *ids}
        equals: user ${{ other }}, group ${{ gid }}
        reveal: false
        message: The running `shipper` has {found}.

  - id: volume
    checks:
      - id: group
        goal: New files in `/spool` belong to group ${{ shared }}, and both containers are in it
        points: 2
        within: 10
        exec:
          object: deployment/${{ app }}
          container: shipper
          command:
            - sh
            - -c
            - echo "volume $(stat -c %g /spool), file $(stat -c %g /spool/entries 2>/dev/null), member of $(id -G)"
        matches: ^volume ${{ shared }}, file ${{ shared }}, member of.* ${{ shared }}\b
        reveal: false
        message: "These are the groups of `/spool`, of `/spool/entries` and of the running `shipper`: {found}."

  - id: escalation
    checks:
      - id: writer
        goal: No process in `writer` can gain privileges
        within: 10
        exec:
          object: deployment/${{ app }}
          container: writer
          command: &flag [grep, NoNewPrivs, /proc/1/status]
        matches: 'NoNewPrivs:\s+1'
        reveal: false
        message: In the running `writer`, the kernel's flag `NoNewPrivs` is not set.
      - id: shipper
        goal: No process in `shipper` can gain privileges
        within: 10
        exec: {object: "deployment/${{ app }}", container: shipper, command: *flag}
        matches: 'NoNewPrivs:\s+1'
        reveal: false
        message: In the running `shipper`, the kernel's flag `NoNewPrivs` is not set.
