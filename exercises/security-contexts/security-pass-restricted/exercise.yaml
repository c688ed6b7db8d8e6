format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [security-contexts, auth-admission]
docs:
  Pod Security Standards: https://kubernetes.io/docs/concepts/security/pod-security-standards/
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  Pod Security Admission: https://kubernetes.io/docs/concepts/security/pod-security-admission/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["busybox:1.37"]

values:
  ns: {one_of: [sluice, slipway, snowdrop, swallow]}
  app: {one_of: [timetable, pricelist, directory, catalogue]}
  edge: {one_of: [doorway, turnstile, porter]}
  edition: {token: 6}
  uid: {between: [10001, 10900]}

setup:
  - script: enforce.sh
  - apply: apps.yaml
  - wait: {object: replicasets, path: "$[?@.status.conditions[0].reason=='FailedCreate']", count: 2}

steps:
  - id: restricted
    checks:
      - id: enforced
        goal: The namespace's labels, and the containers, images and commands of `${{ app }}`, are unchanged
        guard: true
        parts:
          - &labels
            unchanged: {objects: ["namespace/${{ namespace }}"], only: [$.metadata.labels]}
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only:
                - $.spec.template.spec.initContainers[?@.name=='render']['image', 'command', 'args']
                - $.spec.template.spec.containers[?@.name=='web']['image', 'command', 'args']
      - id: admitted
        goal: The namespace admits the Pods of `${{ app }}`
        points: 2
        next_pod: {object: "deployment/${{ app }}"}
      - id: serves
        goal: Its Pod runs, and serves the page that its init container writes
        needs: [admitted]
        within: 15
        parts:
          - object: deployment/${{ app }}
            reveal: false
            all_of:
              - path: $.computed.containers[?@.name=='render' || @.name=='web']
                match: all
                all_of:
                  - path: $.securityContext.runAsUser
                    default: 0
                    at_least: 1
                    message: A container has no non-root `runAsUser`, so it would run as root, like its image.
              - path: $.computed.containers[?@.name=='web'].mounts['/pages', '/pages/index.html'].mountedBy
                match: any
                contains: [render]
                message: Container `web` does not mount, at `/pages`, a volume that the init container `render` writes to.
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}
          - exec:
              object: deployment/${{ app }}
              container: web
              command: [wget, -qO-, -T, "3", "http://127.0.0.1:8080/"]
            contains: edition ${{ edition }}
            reveal: false
            message: Container `web` serves `{found}`. That is not the page that the init container writes.

  - id: capability
    checks:
      - id: enforced
        goal: The namespace's labels, and the containers, images and commands of `${{ edge }}`, are unchanged
        guard: true
        parts:
          - *labels
          - unchanged:
              objects: ["deployment/${{ edge }}"]
              only: ["$.spec.template.spec.containers[?@.name=='proxy' || @.name=='stats']['image', 'command', 'args']"]
      - id: proxy
        goal: Container `proxy` runs, and has only the capability to bind ports below 1024
        within: 15
        parts:
          - next_pod: {object: "deployment/${{ edge }}"}
            path: $.spec.containers[?@.name=='proxy']
            reveal: false
            all_of:
              - path: $.securityContext.capabilities.add
                default: []
                contains: [NET_BIND_SERVICE]
                message: Container `proxy` adds the capabilities `{found}`. It needs the one for ports below 1024.
          - exec:
              object: deployment/${{ edge }}
              container: proxy
              command: &bounds [grep, CapBnd, /proc/1/status]
            matches: 'CapBnd:\s+0+400\b'
            message: >-
              The running `proxy` has the capability set `{found}`. With only the capability that the task asks for, it
              is `0000000000000400`.
      - id: stats
        goal: Container `stats` runs, and has no capability
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ edge }}"}
            path: $.spec.containers[?@.name=='stats']
            all_of:
              - path: $.securityContext.capabilities.add
                default: []
                equals: []
                message: Container `stats` adds the capabilities `{found}`. The task allows it none.
          - exec: {object: "deployment/${{ edge }}", container: stats, command: *bounds}
            matches: 'CapBnd:\s+0{16}'
            message: The running `stats` has the capability set `{found}`. With no capability, every digit is 0.

accepted:
  - changes: ["deployment/*: touched"]
    reason: The task protects only the containers' names, images and commands in the Deployments.
  - changes: ["deployment/${{ app }} *.runAsUser: changed"]
    reason: The task allows any user but root.
  - changes:
      - "deployment/${{ app }} *.privileged: dropped"
      - "deployment/${{ app }} *.readOnlyRootFilesystem: *"
      - "deployment/${{ app }} *.emptyDir.medium: *"
    reason: The second solution adds these settings. Neither the task nor the `restricted` level asks for them.
  - changes: ["deployment/${{ app }} spec.template.spec.volumes[pages].emptyDir: dropped"]
    reason: The API makes a volume with no source an `emptyDir`.
