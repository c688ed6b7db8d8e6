format: 1
difficulty: practice
minutes: 15
activity: mend
competencies: [probes, debugging]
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
        goal: Deployment `legacy` still runs the same slow application
        guard: true
        object: deployment/legacy
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of:
          - {path: $.image, image: "lab.test/app:v1"}
          - {path: $.commandLine, equals: ""}
          - path: $.env[?@.name=='START_DELAY'].value
            equals: ${{ start_seconds }}
      - id: liveness-kept
        goal: Its liveness probe is as it was
        guard: true
        needs: [deployment]
        object: deployment/legacy
        path: $.spec.template.spec.containers[?@.name=='app'].livenessProbe
        all_of:
          - {path: $.httpGet.path, equals: /healthz}
          - {path: $.httpGet.port, equals: 8080}
          - {path: $.initialDelaySeconds, equals: 0}
          - {path: $.periodSeconds, equals: 2}
          - {path: $.timeoutSeconds, equals: 1}
          - {path: $.failureThreshold, equals: 3}
        hint: Slowing liveness down would also slow the cure of every later hang.
      - id: startup-probe
        goal: Container `app` has a startup probe
        needs: [deployment]
        object: deployment/legacy
        path: $.spec.template.spec.containers[?@.name=='app'].startupProbe
      - id: stays-up
        goal: Its pod starts, becomes Ready and stays up
        needs: [startup-probe]
        points: 2
        healthy: {object: deployment/legacy, seconds: 12, ready_within: 90}
        hint: The startup probe must keep failing until the application listens, and be allowed to fail for that long.

  - id: calculate
    checks:
      - id: file
        goal: "`startup-300.yaml` is a valid manifest with a startup probe"
        points: 0
        file: startup-300.yaml
        path: $..startupProbe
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
          run right at D, and F failures have only F−1 periods between them, so what is certain is D + (F−1)×P,
          not F×P.
      - id: killed-in-time
        goal: One that never starts is killed within 400 s
        needs: [never-early]
        file: startup-300.yaml
        path: $..startupProbe
        match: all
        formula: initialDelaySeconds + failureThreshold * periodSeconds
        at_most: 400
        message: >-
          This probe may let a dead application sit for {found} s, and the limit is 400 s. The first probe can come
          a whole period after D, so the latest kill is at D + F×P.
