format: 1
activity: build
difficulty: exam
minutes: 7
competencies: [multi-container, volumes, configmaps, services]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [sensor-apps, boiler-apps, turbine-apps]}
  app: {one_of: [meter, gauge, counter]}
  adapter: {one_of: [exporter, converter, adapter]}
  port: {one_of: [9102, 9113, 9150]}
  total: {between: [1000, 9000]}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: container
    checks:
      - id: same-app
        goal: The image and command of `app`, and the ConfigMap, have not changed
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
          - unchanged: {objects: [configmap/metrics-script]}
      - id: added
        goal: Container `${{ adapter }}` runs the script from the ConfigMap in `busybox:1.37`
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='${{ adapter }}']
            message: The Pod template has no container `${{ adapter }}` that runs for as long as `app` does.
            all_of:
              - {path: $.image, image: "busybox:1.37", message: "The image is `{found}`. The task asks for `busybox:1.37`."}
              - path: $.commandLine
                matches: \bsh /scripts/convert\.sh
                message: The command is `{found}`. The task asks for `sh /scripts/convert.sh`.
          - references:
              object: deployment/${{ app }}
              container: ${{ adapter }}
              files: {/scripts/convert.sh: configmap/metrics-script/convert.sh}

  - id: share
    checks:
      - id: volume
        goal: The two containers share an `emptyDir`, which `${{ adapter }}` can only read
        object: deployment/${{ app }}
        all_of:
          - path: $.computed.containers[?@.name=='app'].mounts['/var/stats'].emptyDir
            message: Container `app` has no `emptyDir` volume at `/var/stats`.
          - path: $.computed.containers[?@.name=='${{ adapter }}'].mounts['/input']
            message: Container `${{ adapter }}` has no volume at `/input`.
          - path: >-
              $.computed.containers[?@.name=='app' && @.mounts['/var/stats'].name==value($.computed.containers[?@.name=='${{ adapter }}'].mounts['/input'].name)]
            message: "`/var/stats` in `app` and `/input` in `${{ adapter }}` are different volumes."
          - path: $.computed.containers[?@.name=='${{ adapter }}'].mounts['/input'].readOnly
            equals: true
            message: The mount at `/input` has `readOnly` set to `{found}`. The task asks for a read-only mount.
          - path: $.computed.containers[?@.name=='app'].mounts['/var/stats'].readOnly
            equals: false
            message: The mount at `/var/stats` has `readOnly` set to `{found}`, so `app` cannot write its statistics.

  - id: expose
    checks:
      - id: service
        goal: The ClusterIP Service `${{ app }}-metrics` has port 80, and selects the Pods of the Deployment
        object: service/${{ app }}-metrics
        selects_pods_of: deployment/${{ app }}
        all_of:
          - {path: $.spec.type, equals: ClusterIP}
          - {path: "$.spec.ports[*].port", match: any, equals: 80}
      - id: metrics
        goal: The Service returns the converted statistics at `/metrics`
        needs: [service, container/added]
        within: 8
        request: {url: "http://${{ app }}-metrics/metrics"}
        path: $.body
        contains: app_readings ${{ total }}
        reveal: false
        message: The Service returns `{found}`, and not the statistics of `app`.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects only the image and the command of `app`.
  - changes: ["service/${{ app }}-metrics metadata.labels*"]
    reason: The task asks for no label on the Service.
