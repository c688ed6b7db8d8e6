format: 1
difficulty: hard
activity: mend
minutes: 9
competencies: [security-contexts, auth-admission]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["busybox:1.37"]
docs:
  Pod Security Standards: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  Enforce Pod Security Standards with Namespace Labels:
    https://kubernetes.io/docs/tasks/configure-pod-container/enforce-standards-namespace-labels/
  Configure a Security Context for a Pod or Container:
    https://kubernetes.io/docs/tasks/configure-pod-container/security-context/

values:
  ns: {one_of: [mulberry-team, palm-team, pecan-team]}
  apps: {shuffle: [gateway, ledger, scheduler]}
  forbidden: {one_of: [NET_ADMIN, SYS_PTRACE, IPC_LOCK]}
  uid: {between: [10100, 10900]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: find
    checks:
      - id: named
        goal: "`violations.txt` names the Deployments that broke the `baseline` level, and no others"
        label: The Deployments that break the baseline level
        answer: pod-security/violations.txt
        any_of:
          - equals: ["${{ apps[0] }}", "${{ apps[1] }}"]
          - equals: ["deployment/${{ apps[0] }}", "deployment/${{ apps[1] }}"]
          - equals: ["deployment.apps/${{ apps[0] }}", "deployment.apps/${{ apps[1] }}"]
        message: "`{found}` is not the list of Deployments that broke the `baseline` level."

  - id: label
    checks:
      - id: levels
        goal: The namespace enforces `baseline`, and warns about `restricted`
        object: namespace/${{ namespace }}
        all_of:
          - path: $.metadata.labels['pod-security.kubernetes.io/enforce']
            default: not set
            equals: baseline
            message: The level that the namespace enforces is {found}. The task asks for baseline.
          - path: $.metadata.labels['pod-security.kubernetes.io/warn']
            default: not set
            equals: restricted
            message: The level that the namespace warns about is {found}. The task asks for restricted.

  - id: fix
    checks:
      - id: rest-kept
        goal: The settings that `baseline` allows are unchanged in those Deployments
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ apps[0] }}"]
              except:
                - $.spec.template.metadata.annotations
                - $.spec.template.spec.hostIPC
                - $.spec.template.spec.securityContext.seccompProfile
          - unchanged:
              objects: ["deployment/${{ apps[1] }}"]
              except:
                - $.spec.template.metadata.annotations
                - $.spec.template.spec.initContainers[*].securityContext.capabilities.add[?@=='${{ forbidden }}']
      - id: first
        goal: The first Deployment that broke `baseline` now meets it, and its Pod is Ready
        parts:
          - object: deployment/${{ apps[0] }}
            path: $.spec.template.spec
            reveal: false
            all_of:
              - {path: $.hostIPC, default: false, equals: false, message: "`hostIPC` is {found}, which `baseline` forbids."}
              - path: $.securityContext.seccompProfile.type
                default: RuntimeDefault
                equals: RuntimeDefault
                message: The Pod has the seccomp profile `{found}`. Remove it, or use `RuntimeDefault`.
          - healthy: {object: "deployment/${{ apps[0] }}", seconds: 0}
      - id: second
        goal: The other Deployment that broke `baseline` now meets it, and its Pod is Ready
        parts:
          - object: deployment/${{ apps[1] }}
            path: $.spec.template.spec.initContainers[*].securityContext.capabilities.add[?@=='${{ forbidden }}']
            match: all
            present: false
            message: The init container still adds the capability `${{ forbidden }}`, which `baseline` forbids.
          - healthy: {object: "deployment/${{ apps[1] }}", seconds: 0}

  - id: user
    checks:
      - id: containers-kept
        goal: The containers of that Deployment have the same names, images and commands
        guard: true
        unchanged:
          objects: ["deployment/${{ apps[2] }}"]
          only: ["$.spec.template.spec.containers[?@.name=='app' || @.name=='cleanup']['image', 'command', 'args']"]
      - id: non-root
        goal: Every container of that Deployment runs as user ${{ uid }}, and may not start as root
        points: 2
        parts:
          - object: deployment/${{ apps[2] }}
            path: $.computed.containers[*]
            match: all
            all_of:
              - {path: $.securityContext.runAsUser, equals: "${{ uid }}"}
              - {path: $.securityContext.runAsNonRoot, default: false, equals: true}
          - healthy: {object: "deployment/${{ apps[2] }}", seconds: 0}

accepted:
  - changes: ["namespace/${{ namespace }}: touched"]
    reason: The task asks for two labels on the namespace, and does not forbid others.
  - changes: ["deployment/${{ apps[2] }}: touched"]
    reason: In this Deployment, the task protects only the containers' names, images and commands.
