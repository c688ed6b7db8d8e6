format: 1
activity: build
difficulty: exam
minutes: 6
competencies: [probes, multi-container, rolling-updates]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/

values:
  ns: {one_of: [jigsaw-ops, kettle-ops, lantern-ops]}
  app: {one_of: [indexer, crawler, collector]}
  flag: {one_of: [loaded, started, warm]}
  tries: {one_of: [40, 45, 60]}
  period: {one_of: [15, 20, 30]}
  timeout: {between: [3, 6]}
  port: {one_of: [7400, 7500, 7600]}
  settle: {between: [2, 4]}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: startup
    checks:
      - id: probe
        goal: The startup probe of `worker` tests for `/tmp/${{ flag }}` every 2 seconds, up to ${{ tries }} times
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='worker'].startupProbe
            all_of:
              - path: $.exec.command
                formula: value | join(' ')
                matches: /tmp/${{ flag }}\b
                message: The startup probe runs `{found}`, which does not test for `/tmp/${{ flag }}`.
              - {path: $.periodSeconds, equals: 2}
              - {path: $.failureThreshold, equals: "${{ tries }}"}
          - probe: {object: "deployment/${{ app }}", type: startup}
          - probe: {object: "deployment/${{ app }}", type: startup, after: "sleep 2; rm -f /tmp/${{ flag }}", passes: false}

  - id: liveness
    checks:
      - id: probe
        goal: The liveness probe of `worker` runs the script every ${{ period }} seconds, with a timeout of ${{ timeout }} seconds
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='worker'].livenessProbe
            all_of:
              - path: $.exec.command
                formula: value | join(' ')
                matches: ^((/bin/)?sh -c )?(exec )?(/bin/)?sh /checks/alive\.sh$
                message: The liveness probe runs `{found}`. The task asks for `sh /checks/alive.sh`.
              - {path: $.periodSeconds, equals: "${{ period }}"}
              - {path: $.timeoutSeconds, equals: "${{ timeout }}"}
          - probe: {object: "deployment/${{ app }}", type: liveness}

  - id: readiness
    checks:
      - id: probe
        goal: "`status` has an HTTP readiness probe for `/ok` on port ${{ port }}"
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='status'].readinessProbe.httpGet
        all_of:
          - {path: $.path, equals: /ok}
          - {path: $.port, equals: "${{ port }}"}
      - id: available
        goal: A Pod counts as available after it has been Ready for ${{ settle }} seconds, and the new Pod is Ready
        parts:
          - {object: "deployment/${{ app }}", path: $.spec.minReadySeconds, equals: "${{ settle }}"}
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}
