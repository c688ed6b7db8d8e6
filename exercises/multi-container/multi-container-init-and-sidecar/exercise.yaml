format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [multi-container, volumes, logs]
docs:
  Init Containers: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
  Logging Architecture: https://kubernetes.io/docs/concepts/cluster-administration/logging/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [cedar, cherry, clover, cypress]}
  app: {one_of: [kiosk, noticeboard, signpost, foyer]}
  init: {one_of: [prepare, write-page, seed]}
  sidecar: {one_of: [access-log, log-stream, tailer]}
  notice: {token: 6}
  logs: {formula: "'/var/log/' ~ app"}
  script: {formula: "'mkdir -p /www ' ~ logs ~ '; exec httpd -f -vv -p 8080 -h /www 2>> ' ~ logs ~ '/access.log'"}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: init
    checks:
      - id: same-server
        goal: Container `web` has the same image and command
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          only: ["$.spec.template.spec.containers[?@.name=='web']['image','command','args']"]
      - id: shared
        goal: Init container `${{ init }}` uses `busybox:1.37`, and shares an `emptyDir` with `web`
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.initContainers[?@.name=='${{ init }}']
            message: The Pod template has no init container `${{ init }}`.
          - path: $.spec.template.spec.initContainers[?@.name=='${{ init }}'].restartPolicy
            present: false
            message: With a `restartPolicy`, `${{ init }}` is a sidecar, and `web` does not wait for it to finish.
          - path: $.spec.template.spec.initContainers[?@.name=='${{ init }}'].image
            image: busybox:1.37
          - path: $.computed.containers[?@.name=='web'].mounts['/www','/www/index.html'].emptyDir
            message: Container `web` has no `emptyDir` volume mounted at `/www`.
          - path: $.computed.containers[?@.name=='web'].mounts['/www','/www/index.html'].mountedBy[?@=='${{ init }}']
            message: Init container `${{ init }}` does not mount the volume that `web` has at `/www`.
      - id: page
        goal: The Service returns the page that the init container wrote
        needs: [shared]
        points: 2
        within: 8
        parts:
          - request: {url: "http://${{ app }}/"}
            path: $.body
            matches: ^\s*notice ${{ notice }}\s*$
            message: The page is `{found}`. The task asks for the line `notice ${{ notice }}`.
          # The kubelet makes /dev/termination-log just before it starts the container.
          - exec:
              object: deployment/${{ app }}
              container: web
              command: [sh, -c, "[ ! /www/index.html -nt /dev/termination-log ] || ls /www/index.html"]
            equals: ""
            message: "`{found}` was written after `web` started. The init container must write it."
        hint: Check the status of the Pod, and the files that `web` has in `/www`.

  - id: sidecar
    checks:
      - id: running
        goal: Sidecar `${{ sidecar }}` uses `busybox:1.37`, and runs for as long as `web` does
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='${{ sidecar }}']
        message: The Pod template has no container `${{ sidecar }}` that runs for as long as `web` does.
        all_of:
          - path: $.image
            image: busybox:1.37
            message: The image of `${{ sidecar }}` is `{found}`. The task asks for `busybox:1.37`.
      - id: ready
        goal: The Pod is Ready, with all its containers
        needs: [running]
        healthy: {object: "deployment/${{ app }}", seconds: 2, ready_within: 15}
      - id: streams
        goal: The lines of a new request appear in the log of `${{ sidecar }}`
        needs: [ready, init/same-server]
        points: 2
        within: 3
        parts:
          - object: deployment/${{ app }}
            path: >-
              $.computed.containers[?@.name=='web'].mounts[?match(@.mountPath, '/var(/.*)?')].mountedBy[?@=='${{ sidecar }}']
            message: Containers `web` and `${{ sidecar }}` do not share a volume that contains `${{ logs }}/access.log`.
          - logs: {object: "deployment/${{ app }}", container: "${{ sidecar }}", request_port: 8080}
          - logs: {object: "deployment/${{ app }}", container: "${{ sidecar }}", last: 100}
            matches: "response:"
            message: The log of `${{ sidecar }}` has only some lines of the file. The lines with `response:` are missing.

accepted:
  - changes: ["deployment/${{ app }}: touched", "service/${{ app }}: touched"]
    reason: The task protects only the name, image and command of `web`.
  - changes: ["deployment/${{ app }} *[${{ sidecar }}].volumeMounts*.readOnly: *"]
    reason: The task does not say whether the sidecar may write to the volume.
  - changes: ["deployment/${{ app }} *.emptyDir.medium: *", "deployment/${{ app }} *.emptyDir: dropped"]
    reason: An `emptyDir` may have any medium, and a volume with no type is an `emptyDir`.
