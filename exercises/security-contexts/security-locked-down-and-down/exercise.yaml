format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [security-contexts, debugging, volumes]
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
        goal: "`${{ api }}` keeps its init container, and every container is still barred from running as root"
        guard: true
        run:
          format: json
          script: |
            kubectl get deployment ${{ api }} -o json | jq '.spec.template.spec | .securityContext.runAsNonRoot as $pod
              | {init: (.initContainers // [] | length),
                barred: all(.initContainers[]?, .containers[];
                  [.securityContext.runAsNonRoot, $pod] - [null] | .[0] == true)}'
        message: Deployment `${{ api }}` is missing.
        all_of:
          - {path: $.init, at_least: 1, reveal: false, message: The init container has been removed.}
          - path: $.barred
            equals: true
            reveal: false
            message: "`runAsNonRoot` no longer holds for every container."
      - id: starts
        goal: Its pod starts
        healthy: {object: "deployment/${{ api }}", seconds: 0, ready_within: 20}
      - id: user
        goal: All its containers run as user ${{ uid }}
        needs: [starts]
        run:
          format: json
          script: |
            kubectl get deployment ${{ api }} -o json | jq '.spec.template.spec | .securityContext.runAsUser as $pod
              | {users: [(.initContainers[]?, .containers[]) | .securityContext.runAsUser // $pod // 0] | unique}'
        path: $.users
        equals: ["${{ uid }}"]
        message: "Its containers run as these users: {found}."

  - id: read-only
    checks:
      - id: still-read-only
        goal: The root file system of `${{ site }}` is still read-only, and it mounts no folder of the node's
        guard: true
        object: deployment/${{ site }}
        path: $.spec.template.spec
        all_of:
          - path: $.containers[0].securityContext.readOnlyRootFilesystem
            default: false
            equals: true
            message: The container can now write anywhere in its root file system.
          - path: $.volumes[?@.hostPath]
            present: false
            message: A `hostPath` volume lets the container write to the node, and outlives the pod.
      - id: serves
        goal: Service `${{ site }}` answers with nginx's own page
        points: 2
        within: 15
        request: {url: "http://${{ site }}/"}
        path: $.body
        contains: nginx
        hint: Read the log of the newest pod.
