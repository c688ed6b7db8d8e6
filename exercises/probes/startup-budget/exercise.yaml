format: 1
difficulty: practice
minutes: 15
activity: mend
competencies: [probes, debugging]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
shares_lab: true
namespace: ckad-obs
images: ["lab.test/app:v1"]
pictures: [timeline]

values:
  start_seconds: {between: [14, 18]}

setup:
  - apply: legacy.yaml
  - wait:
      object: pods
      path: $[?@.metadata.labels.app=='legacy'].status.containerStatuses[0].restartCount
      at_least: 1

steps:
  - id: rescue
    checks:
      - id: deployment
        goal: The image, command and environment of `legacy` are unchanged
        guard: true
        unchanged:
          objects: [deployment/legacy]
          only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args','env','envFrom']"]
      - id: liveness-kept
        goal: Its liveness probe is unchanged
        guard: true
        needs: [deployment]
        parts:
          - unchanged:
              objects: [deployment/legacy]
              only: ["$.spec.template.spec.containers[?@.name=='app'].livenessProbe"]
              # The port may be given by its name.
              except: ["$.spec.template.spec.containers[*].livenessProbe.httpGet.port"]
          - object: deployment/legacy
            path: $.spec.template.spec.containers[?@.name=='app'].livenessProbe.httpGet.port
            equals: 8080
        hint: The liveness probe must still detect a hang within seconds.
      - id: startup-probe
        goal: Container `app` has a startup probe
        needs: [deployment]
        object: deployment/legacy
        path: $.spec.template.spec.containers[?@.name=='app'].startupProbe
      - id: stays-up
        goal: Its Pod always has time to start, becomes Ready and keeps running
        needs: [startup-probe]
        points: 2
        parts:
          - object: deployment/legacy
            path: $.spec.template.spec.containers[?@.name=='app'].startupProbe
            all_of:
              - formula: initialDelaySeconds + (failureThreshold - 1) * periodSeconds
                at_least: ${{ start_seconds }}
                message: >-
                  The startup probe can kill the container after {found} s, and the application needs
                  ${{ start_seconds }} s. Only `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.
              - path: $['httpGet','tcpSocket','grpc'].port
                match: any
                default: 8080
                equals: 8080
                reveal: false
                message: The startup probe uses port `{found}`, and the application listens on port 8080.
          - healthy: {object: deployment/legacy, seconds: 12, ready_within: 90}
        hint: The startup probe must fail until the application listens, and then pass.

  - id: calculate
    checks:
      - id: file
        goal: "`startup-300.yaml` is a valid manifest, and its startup probe sends the same request"
        points: 0
        file: startup-300.yaml
        path: $..startupProbe
        match: all
        all_of:
          - {path: $.httpGet}
          - {path: $.httpGet.path, equals: /healthz, reveal: false, message: "The probe's path is `{found}`. It must stay `/healthz`."}
          - {path: $.httpGet.port, equals: 8080, reveal: false, message: "The probe's port is `{found}`. It must stay 8080."}
          - {path: $.httpGet.scheme, equals: HTTP}
          - {path: $.httpGet.host, present: false}
          - {path: $.httpGet.httpHeaders, present: false}
      - id: never-early
        goal: An application that needs 300 s is never killed while starting
        needs: [file]
        points: 2
        file: startup-300.yaml
        path: $..startupProbe
        match: all
        formula: initialDelaySeconds + (failureThreshold - 1) * periodSeconds
        at_least: 300
        message: >-
          This probe can kill the container after {found} s, and the application may need 300 s. The first probe can
          run exactly at D, and there are only F−1 periods between F failures. So the guaranteed time is D + (F−1)×P,
          not F×P.
      - id: killed-in-time
        goal: An application that never starts is killed within 400 s
        needs: [never-early]
        file: startup-300.yaml
        path: $..startupProbe
        match: all
        formula: initialDelaySeconds + failureThreshold * periodSeconds
        at_most: 400
        message: >-
          This probe can take {found} s to kill an application that never starts, and the limit is 400 s. The first
          probe can run a whole period after D, so the latest kill is at D + F×P.

accepted:
  - changes: ["deployment/legacy: touched", "startup-300.yaml: touched"]
    reason: The task names what must stay the same, and the grace period is not part of that.
  - changes:
      - "deployment/legacy *.startupProbe.*Seconds: *"
      - "deployment/legacy *.startupProbe.failureThreshold: *"
    reason: The probe still allows the time that the start needs, and this step sets no upper limit.
  - changes: ["deployment/legacy *.startupProbe.httpGet.path: dropped"]
    reason: The path is then /, which also answers as soon as the application listens.
  - changes: ["startup-300.yaml *.startupProbe.failureThreshold: lowered"]
    reason: Both rules of the task still hold.
