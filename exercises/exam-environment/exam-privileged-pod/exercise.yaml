format: 1
difficulty: exam
activity: mend
minutes: 6
competencies: [security-contexts, volumes]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Configure a Security Context for a Pod or Container:
    https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/

values:
  ns: {one_of: [maple-team, myrtle-team, oak-team]}
  pod: {one_of: [file-drop, handoff, uploader]}
  folder: {one_of: [/outbox, /dropzone, /exports]}
  owner: {between: [2100, 2900]}

setup:
  - script: start.sh
  - wait: {healthy: {object: "pod/${{ pod }}", seconds: 0}}

steps:
  - id: capabilities
    checks:
      - id: unprivileged
        goal: In the manifest, the container is not privileged and cannot escalate its privileges
        file: file-owner/pod.yaml
        object: pod/${{ pod }}
        path: $.computed.containers[?@.name=='app'].securityContext
        all_of:
          - {path: $.privileged, default: false, equals: false}
          - {path: $.allowPrivilegeEscalation, default: true, equals: false}
      - id: one-capability
        goal: In the manifest, the container has only the capability `CHOWN`
        file: file-owner/pod.yaml
        object: pod/${{ pod }}
        path: $.computed.containers[?@.name=='app'].securityContext
        reveal: false
        all_of:
          - path: $.capabilities.drop
            default: []
            formula: value | map('upper') | list
            contains: [ALL]
            not: {contains: [CHOWN]}
            message: The container drops the capabilities `{found}`. It must drop `ALL`, and then add `CHOWN`.
          - path: $.capabilities.add
            default: []
            formula: value | map('upper') | list
            equals: [CHOWN]
            message: The container adds the capabilities `{found}`. It must add only `CHOWN`.

  - id: filesystem
    checks:
      - id: read-only
        goal: In the manifest, the root filesystem is read-only and `${{ folder }}` is a writable `emptyDir`
        points: 2
        file: file-owner/pod.yaml
        object: pod/${{ pod }}
        path: $.computed.containers[?@.name=='app']
        all_of:
          - {path: $.securityContext.readOnlyRootFilesystem, default: false, equals: true}
          - path: $.mounts['${{ folder }}'].emptyDir
            message: The container has no `emptyDir` volume mounted at `${{ folder }}`.
          - path: $.mounts['${{ folder }}'].readOnly
            equals: false
            message: The mount at `${{ folder }}` is read-only, and the program must write to it.

  - id: replace
    checks:
      - id: program-kept
        goal: The container has the same name, image and command
        guard: true
        unchanged:
          objects: ["pod/${{ pod }}"]
          only: ["$.spec.containers[?@.name=='app']['image', 'command', 'args']"]
      - id: running
        goal: Pod `${{ pod }}` runs from the updated manifest, with the new settings
        points: 2
        parts:
          - applied: file-owner/pod.yaml
          - object: pod/${{ pod }}
            path: $.computed.containers[?@.name=='app'].securityContext
            all_of:
              - {path: $.readOnlyRootFilesystem, default: false, equals: true}
              - {path: $.allowPrivilegeEscalation, default: true, equals: false}
          - healthy: {object: "pod/${{ pod }}", seconds: 2}
          - exec: {object: "pod/${{ pod }}", container: app, command: [grep, CapBnd, /proc/1/status]}
            matches: 'CapBnd:\s+0+1$'
            message: >-
              The running container has the capability set `{found}`. With only `CHOWN`, it is `0000000000000001`.

accepted:
  - changes: ["file-owner/pod.yaml: touched"]
    reason: The task protects only the container's name, image and command.
  - changes: ["file-owner/pod.yaml *.privileged: dropped"]
    reason: A container is not privileged by default.
