format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [probes]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]

values:
  ns: {one_of: [jackdaw, jade, jasmine, javelin]}
  app: {one_of: [invoices, payroll, receipts, quotes]}
  port: {one_of: [8081, 8558, 9001, 9990]}
  port_name: {one_of: [admin, health, manage]}
  key: {token: 6}
  ready_misses: {between: [1, 3]}
  ready_seconds: {one_of: [12, 16, 20]}
  live_misses: {between: [4, 5]}
  live_seconds: {one_of: [30, 36, 40]}
  start_seconds: {one_of: [90, 120, 150]}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: checks
    checks:
      - id: same-app
        goal: The application and its configuration are unchanged
        guard: true
        run: {script: "kubectl get deployment/${{ app }} configmap/${{ app }} -o json", format: json}
        message: Deployment `${{ app }}`, or its ConfigMap, is missing.
        all_of:
          - path: $.items[0].spec.template.spec.containers[0].command
            equals: [sh, -c, "sleep 3; exec nginx -g 'daemon off;'"]
            message: The container's command has been changed.
          - path: $.items[1].data['default.conf']
            contains: 'if ($http_x_health_key != "${{ key }}") { return 403; }'
            message: The health pages no longer ask for their key.
      - id: pages
        goal: The container has HTTP probes for traffic and for restarts, each on the right page
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.readinessProbe.httpGet.path
            one_of: [/serving, serving]
            message: No HTTP probe lets `/serving` decide whether the pod gets traffic.
          - path: $.livenessProbe.httpGet.path
            one_of: [/alive, alive]
            message: No HTTP probe lets `/alive` decide whether the container is restarted.
      - id: by-name
        goal: Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name
        needs: [pages]
        run: {script: "kubectl get deployment/${{ app }} -o json", format: json}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.ports[?@.name=='${{ port_name }}'].containerPort
            equals: ${{ port }}
            message: The container does not declare port ${{ port }} under the name `${{ port_name }}`.
          - path: $['readinessProbe','livenessProbe','startupProbe']..port
            match: all
            equals: ${{ port_name }}
            message: A probe gives its port as `{found}`.
      - id: ready
        goal: The new pod is Ready
        needs: [pages]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 75}
        hint: The events in `kubectl describe pod` show what each failed probe was told.
      - id: alive
        goal: The probe that restarts the container passes while all is well
        needs: [ready]
        probe: {object: "deployment/${{ app }}", type: liveness}

  - id: timing
    checks:
      - id: traffic
        goal: Traffic stops within ${{ ready_seconds }} seconds of a lasting fault, and not for a brief one
        needs: [checks/pages]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].readinessProbe
        all_of:
          - path: $.failureThreshold
            at_least: ${{ ready_misses + 1 }}
            reveal: false
            message: Traffic already stops at failure number {found}, which should be tolerated.
          - formula: periodSeconds * failureThreshold
            at_most: ${{ ready_seconds }}
            message: A faulty pod can go on getting traffic for {found} seconds.
      - id: restart
        goal: A restart begins within ${{ live_seconds }} seconds of a lasting fault, and not for a brief one
        needs: [checks/pages]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].livenessProbe
        all_of:
          - path: $.failureThreshold
            at_least: ${{ live_misses + 1 }}
            reveal: false
            message: The container is already restarted at failure number {found}, which should be tolerated.
          - formula: periodSeconds * failureThreshold
            at_most: ${{ live_seconds }}
            message: A hung container can be left alone for {found} seconds.

  - id: start
    checks:
      - id: budget
        goal: A start may take ${{ start_seconds }} seconds
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.startupProbe.httpGet
            message: The container has no HTTP probe that holds the others back until it has started.
          - path: $.startupProbe
            formula: initialDelaySeconds + periodSeconds * failureThreshold
            at_least: ${{ start_seconds }}
            message: A container that is still starting is killed after {found} seconds at most.
      - id: prompt
        goal: A quick start is noticed, and is not made to wait
        needs: [budget, checks/ready]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $['readinessProbe','livenessProbe','startupProbe'].initialDelaySeconds
            match: all
            at_most: 10
            message: A probe sits out the first {found} seconds, however soon the application starts.
          - path: $.startupProbe.periodSeconds
            at_most: 10
            message: A starting container is checked only every {found} seconds.
