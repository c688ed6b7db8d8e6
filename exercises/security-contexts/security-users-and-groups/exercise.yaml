format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [security-contexts]
docs:
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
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
      - &kept
        id: containers-kept
        goal: Both containers have the same name, image and command as before
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          only: ["$.spec.template.spec.containers[?@.name=='writer' || @.name=='shipper']['image', 'command', 'args']"]
      - id: writer
        goal: "`writer` runs as user ${{ uid }} and group ${{ gid }}"
        within: 10
        parts:
          - exec:
              object: deployment/${{ app }}
              container: writer
              command: &ids [sh, -c, 'echo "user $(id -u) and group $(id -g)"']
            equals: user ${{ uid }} and group ${{ gid }}
            reveal: false
            message: Container `writer` runs as {found}. The task asks for user ${{ uid }} and group ${{ gid }}.
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='writer'].securityContext
            all_of:
              - {path: $.runAsUser, equals: "${{ uid }}"}
              - {path: $.runAsGroup, equals: "${{ gid }}"}
      - id: shipper
        goal: "`shipper` runs as user ${{ other }} and group ${{ gid }}"
        within: 10
        parts:
          - exec:
              object: deployment/${{ app }}
              container: shipper
              command: *ids
            equals: user ${{ other }} and group ${{ gid }}
            reveal: false
            message: Container `shipper` runs as {found}. The task asks for user ${{ other }} and group ${{ gid }}.
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='shipper'].securityContext
            all_of:
              - {path: $.runAsUser, equals: "${{ other }}"}
              - {path: $.runAsGroup, equals: "${{ gid }}"}

  - id: volume
    checks:
      - *kept
      - id: group
        goal: "`/spool` and its new files belong to group ${{ shared }}, and both containers are members of that group"
        points: 2
        within: 10
        parts:
          - exec: {object: "deployment/${{ app }}", container: shipper, command: [stat, -c, "%g", /spool]}
            equals: ${{ shared }}
            message: The folder `/spool` belongs to group {found}. The task asks for group ${{ shared }}.
          - exec: {object: "deployment/${{ app }}", container: shipper, command: [stat, -c, "%g", /spool/entries]}
            equals: ${{ shared }}
            message: The file `/spool/entries` belongs to group {found}. The task asks for group ${{ shared }}.
          - exec: {object: "deployment/${{ app }}", container: writer, command: [id, -G]}
            matches: \b${{ shared }}\b
            message: The groups of container `writer` are `{found}`. They must include ${{ shared }}.
          - exec: {object: "deployment/${{ app }}", container: shipper, command: [id, -G]}
            matches: \b${{ shared }}\b
            message: The groups of container `shipper` are `{found}`. They must include ${{ shared }}.
          - next_pod:
              object: deployment/${{ app }}
              container: writer
              command: [sh, -c, "touch /spool/trial && stat -c %g /spool/trial"]
            equals: ${{ shared }}
            message: >-
              In a new Pod, the files that are created in `/spool` get the group {found}. The task asks for group
              ${{ shared }}.

  - id: escalation
    checks:
      - *kept
      - id: writer
        goal: No process in `writer` can gain privileges
        within: 10
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='writer'].securityContext.allowPrivilegeEscalation
            default: true
            equals: false
            message: In the Pod template, `allowPrivilegeEscalation` is `{found}` for container `writer`, which is the default. It must be off.
          - exec:
              object: deployment/${{ app }}
              container: writer
              command: &flag [grep, NoNewPrivs, /proc/1/status]
            matches: 'NoNewPrivs:\s+1'
            message: The running `writer` has `{found}`, and it must be 1. Has the new Pod started?
      - id: shipper
        goal: No process in `shipper` can gain privileges
        within: 10
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='shipper'].securityContext.allowPrivilegeEscalation
            default: true
            equals: false
            message: In the Pod template, `allowPrivilegeEscalation` is `{found}` for container `shipper`, which is the default. It must be off.
          - exec:
              object: deployment/${{ app }}
              container: shipper
              command: *flag
            matches: 'NoNewPrivs:\s+1'
            message: The running `shipper` has `{found}`, and it must be 1. Has the new Pod started?

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects only the containers' names, images and commands.
  - changes: ["deployment/${{ app }} *.runAsNonRoot: *", "deployment/${{ app }} *.supplementalGroups*"]
    reason: The second solution adds these settings. The task neither asks for them nor forbids them.
