format: 1
difficulty: exam
activity: build
minutes: 9
competencies: [logs, multi-container, volumes]
docs:
  Logging Architecture: https://kubernetes.io/docs/concepts/cluster-administration/logging/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Well-Known Labels, Annotations and Taints: https://kubernetes.io/docs/reference/labels-annotations-taints/
builds_on: [volumes, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [lichen, lilac, linden, loam]}
  app: {one_of: [till, turnstile, toll, ticketing]}
  suffix: {one_of: [log, stream, tail]}
  sales: {formula: "'sales-' ~ suffix"}
  audit: {formula: "'audit-' ~ suffix"}
  folder: {formula: "'/var/log/' ~ app"}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: split
    checks:
      - id: same-app
        goal: Container `app` has the same image, command and program
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
          - unchanged: {objects: ["configmap/${{ app }}-program"], only: [$.data]}
          - references:
              object: deployment/${{ app }}
              container: app
              files: {/program/run.sh: "configmap/${{ app }}-program/run.sh"}
      - id: ready
        goal: The Pod is Ready, with all its containers
        points: 0
        healthy: {object: "deployment/${{ app }}", seconds: 3, ready_within: 30}
      - id: sales
        goal: The log of `${{ sales }}` follows `sales.log` from its first line, and has no lines of `audit.log`
        needs: [ready]
        points: 2
        parts:
          - object: deployment/${{ app }}
            all_of:
              - path: $.spec.template.spec.containers[?@.name=='${{ sales }}']
                message: The Pod template has no container `${{ sales }}` that runs for as long as `app` does.
              - path: $.computed.containers[?@.name=='app'].mounts[?!@.configMap].mountedBy[?@=='${{ sales }}']
                message: Containers `app` and `${{ sales }}` do not share a volume for the log files.
          - logs:
              object: deployment/${{ app }}
              container: ${{ sales }}
              follows: {container: app, file: "${{ folder }}/sales.log"}
            not: {matches: 'audit log opened|event \d+ '}
            message: The log of `${{ sales }}` also has lines of `audit.log`.
      - id: audit
        goal: The log of `${{ audit }}` follows `audit.log` from its first line, and has no lines of `sales.log`
        needs: [ready]
        points: 2
        parts:
          - object: deployment/${{ app }}
            all_of:
              - path: $.spec.template.spec.containers[?@.name=='${{ audit }}']
                message: The Pod template has no container `${{ audit }}` that runs for as long as `app` does.
              - path: $.computed.containers[?@.name=='app'].mounts[?!@.configMap].mountedBy[?@=='${{ audit }}']
                message: Containers `app` and `${{ audit }}` do not share a volume for the log files.
          - logs:
              object: deployment/${{ app }}
              container: ${{ audit }}
              follows: {container: app, file: "${{ folder }}/audit.log"}
            not: {matches: 'sales log opened|sale \d+ '}
            message: The log of `${{ audit }}` also has lines of `sales.log`.

  - id: default
    checks:
      - id: chosen
        goal: In every new Pod, `kubectl logs` chooses `${{ audit }}` by default
        object: deployment/${{ app }}
        path: $.computed.defaultContainer
        equals: ${{ audit }}
        message: >-
          In a new Pod of this Deployment, `kubectl logs` would choose container `{found}`. The task asks for
          `${{ audit }}`.

accepted:
  - changes: ["deployment/${{ app }}: touched", "configmap/${{ app }}-program: touched"]
    reason: The task protects only the name, image, command and program of `app`.
  - changes: ["deployment/${{ app }} *.readOnly: *"]
    reason: The task does not say whether a sidecar may write to the volume.
  - changes: ["deployment/${{ app }} *[${{ sales }}].image: changed", "deployment/${{ app }} *[${{ audit }}].image: changed"]
    reason: The task suggests an image for the sidecars, and does not require it.
