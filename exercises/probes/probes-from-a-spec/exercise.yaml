format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [probes]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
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
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0]
            all_of:
              - {path: $.image, image: "nginx:1.27"}
              - path: $.commandLine
                equals: sh -c 'sleep 3; exec nginx -g '"'"'daemon off;'"'"''
                message: The container's command has been changed to `{found}`.
          - unchanged: {objects: ["configmap/${{ app }}"]}
          - references:
              object: deployment/${{ app }}
              files: {/etc/nginx/conf.d/default.conf: "configmap/${{ app }}/default.conf"}
      - id: pages
        goal: The container has HTTP probes for traffic and for restarts, each on the right page
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.readinessProbe.httpGet.path
            equals: /serving
            message: No HTTP probe uses `/serving` to decide whether the Pod gets traffic.
          - path: $.livenessProbe.httpGet.path
            equals: /alive
            message: No HTTP probe uses `/alive` to decide whether the container is restarted.
      - id: by-name
        goal: Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name
        needs: [pages]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0]
            all_of:
              - path: $.ports[?@.name=='${{ port_name }}'].containerPort
                equals: ${{ port }}
                message: The container does not declare port ${{ port }} with the name `${{ port_name }}`.
              - path: $['readinessProbe','livenessProbe','startupProbe']..port
                match: all
                equals: ${{ port }}
                message: A probe uses port `{found}`. Every probe must use `${{ port_name }}`.
          - object: deployment/${{ app }}
            path: $.computed.asStored.template.spec.containers[0]['readinessProbe','livenessProbe','startupProbe']..port
            match: all
            equals: ${{ port_name }}
            message: A probe gives its port as `{found}`. It must use the name `${{ port_name }}`.
      - id: ready
        goal: The new Pod is Ready
        needs: [pages]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0].readinessProbe.httpGet
            all_of:
              - &header
                path: $.httpHeaders[*]
                match: any
                all_of:
                  - {path: $.name, matches: "(?i)^x-health-key$"}
                  - {path: $.value, equals: "${{ key }}"}
                message: "The probe does not send the header `X-Health-Key: ${{ key }}`, so the page refuses it."
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 75}
        hint: The events in `kubectl describe pod` show the reply that each failed probe got.
      - id: alive
        goal: The probe that restarts the container passes while the application is healthy
        needs: [ready]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0].livenessProbe.httpGet
            all_of: [*header]
          - probe: {object: "deployment/${{ app }}", type: liveness}

  - id: timing
    checks:
      - id: traffic
        goal: Traffic stops within ${{ ready_seconds }} seconds if a fault continues, and does not stop for a short fault
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].readinessProbe
        all_of:
          - path: $.failureThreshold
            at_least: ${{ ready_misses + 1 }}
            reveal: false
            message: Traffic stops at failure number {found}. Failures up to number ${{ ready_misses }} must have no effect.
          - formula: periodSeconds * failureThreshold
            at_most: ${{ ready_seconds }}
            message: A failing Pod can get traffic for {found} seconds, and the limit is ${{ ready_seconds }}.
      - id: restart
        goal: A restart begins within ${{ live_seconds }} seconds if a fault continues, and not for a short fault
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].livenessProbe
        all_of:
          - path: $.failureThreshold
            at_least: ${{ live_misses + 1 }}
            reveal: false
            message: The container is restarted at failure number {found}. Failures up to number ${{ live_misses }} must have no effect.
          - formula: periodSeconds * failureThreshold
            at_most: ${{ live_seconds }}
            message: A failing container can run for {found} seconds before its restart, and the limit is ${{ live_seconds }}.

  - id: start
    checks:
      - id: budget
        goal: A start may take ${{ start_seconds }} seconds
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $.startupProbe.httpGet
            message: The container has no HTTP probe that delays the other probes until it has started.
          - path: $.startupProbe
            formula: initialDelaySeconds + (failureThreshold - 1) * periodSeconds
            at_least: ${{ start_seconds }}
            message: >-
              A starting container can be killed after {found} seconds, and it may need ${{ start_seconds }}. Only
              `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.
      - id: prompt
        goal: A fast start is detected without a long wait
        needs: [budget]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - path: $['readinessProbe','livenessProbe','startupProbe'].initialDelaySeconds
            match: all
            at_most: 10
            message: A probe has an initial delay of {found} seconds, and the limit is 10.
          - path: $.startupProbe.periodSeconds
            at_most: 10
            message: A starting container is checked only every {found} seconds, and the limit is 10.
          - path: $.startupProbe.httpGet
            all_of:
              - {path: $.path, one_of: [/alive, /serving]}
              - {path: $.port, equals: "${{ port }}"}
              - {path: $.scheme, equals: HTTP}
              - *header

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects the image, the command and the ConfigMap, and not the grace period.
  - changes: ["deployment/${{ app }} *Probe.*Seconds: *", "deployment/${{ app }} *Probe.failureThreshold: *"]
    reason: These timings still meet every limit in the task, which says to ignore the time of a request.
  - changes: ["deployment/${{ app }} *.ports[http]*"]
    reason: Nothing uses the declaration of port 80, and the task does not mention it.
