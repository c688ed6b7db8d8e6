format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [security-contexts, debugging, volumes]
docs:
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "busybox:1.37", "nginx:1.27"]

values:
  ns: {one_of: [stencil, steeple, stirrup, sycamore]}
  api: {one_of: [bookings, quotes, tickets, rosters]}
  site: {one_of: [gallery, gazette, almanac, bulletin]}
  uid: {between: [10001, 10900]}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: "$[?@.status.initContainerStatuses[0].state.waiting.reason=='CreateContainerConfigError']"
      count: 1
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].restartCount>0]", count: 1}

steps:
  - id: non-root
    checks:
      - id: rule-kept
        goal: "`${{ api }}` has the same containers, images and commands, and `runAsNonRoot` applies to every container"
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ api }}"]
              only: &programs
                - $.spec.template.spec['initContainers', 'containers'][?@.name=='prepare' || @.name=='app' || @.name=='web']['image', 'command', 'args']
          - object: deployment/${{ api }}
            path: $.computed.containers[*].securityContext.runAsNonRoot
            match: all
            equals: true
      - id: starts
        goal: The Pod of `${{ api }}` starts
        healthy: {object: "deployment/${{ api }}", seconds: 0, ready_within: 20}
      - id: user
        goal: All of its containers run as user ${{ uid }}
        needs: [starts]
        object: deployment/${{ api }}
        path: $.computed.containers[*].securityContext.runAsUser
        match: all
        equals: ${{ uid }}

  - id: read-only
    checks:
      - id: still-read-only
        goal: "`${{ site }}` has the same image and command, a read-only root file system, and no `hostPath` volume"
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ site }}"], only: *programs}
          - object: deployment/${{ site }}
            path: $.spec.template.spec
            all_of:
              - path: $.containers[?@.name=='web'].securityContext.readOnlyRootFilesystem
                default: false
                equals: true
                message: "`readOnlyRootFilesystem` of container `web` is now `{found}`. It must stay `true`."
              - path: $.volumes[?@.hostPath]
                present: false
                message: The Pod template has a `hostPath` volume, and the task does not allow one.
      - id: serves
        goal: Deployment `${{ site }}` runs, and serves the nginx welcome page through its Service
        points: 2
        within: 15
        parts:
          - healthy: {object: "deployment/${{ site }}", seconds: 0, ready_within: 20}
          - object: service/${{ site }}
            path: $.spec.selector
            selects: {app: "${{ site }}"}
          - request: {url: "http://${{ site }}/"}
            path: $.body
            contains: Welcome to nginx
            reveal: false
            message: Service `${{ site }}` answers, but not with the nginx welcome page.
        hint: Read the log of the newest Pod.

accepted:
  - changes: ["deployment/*: touched", "service/${{ site }}: touched"]
    reason: The task protects only the containers' names, images and commands, and the two security settings.
  - changes:
      - "deployment/${{ site }} *.subPath: *"
      - "deployment/${{ site }} *.emptyDir.medium: *"
      - "deployment/${{ site }} *.emptyDir.sizeLimit: *"
      - "deployment/${{ site }} *.emptyDir: dropped"
    reason: Any `emptyDir` will do, and nginx also works when both of its folders are the same one.
