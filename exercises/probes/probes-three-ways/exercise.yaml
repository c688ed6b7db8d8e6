format: 1
difficulty: intro
minutes: 15
activity: build
competencies: [probes]
docs:
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
shares_lab: true
namespace: ckad-obs
images: [nginx, busybox]
pictures: [timeline]

steps:
  - id: http
    checks:
      - id: pod
        goal: Pod `web-http` runs nginx
        points: 0
        object: pod/web-http
        path: $.spec.containers[*].image
        match: any
        image: nginx
      - id: probe
        goal: It has an HTTP liveness probe for `/` on port 80, which can restart the container
        needs: [pod]
        object: pod/web-http
        all_of:
          - path: $.spec.containers[*]
            match: any
            all_of:
              - {path: $.image, image: nginx}
              - {path: $.livenessProbe.httpGet.path, equals: /}
              - {path: $.livenessProbe.httpGet.port, equals: 80}
          - &restarts
            path: $.spec..restartPolicy
            match: all
            not: {equals: Never}
            message: "`restartPolicy` is `{found}`, so a container that fails its probe is killed and not restarted."
      - id: stays-up
        goal: It is Ready and keeps running
        needs: [probe]
        healthy: {object: pod/web-http}
      - id: probe-passes
        goal: The probe passes
        needs: [stays-up]
        probe: {object: pod/web-http, type: liveness}

  - id: tcp
    checks:
      - id: pod
        goal: Pod `web-tcp` runs nginx
        points: 0
        object: pod/web-tcp
        path: $.spec.containers[*].image
        match: any
        image: nginx
      - id: probe
        goal: It has a TCP readiness probe on port 80
        needs: [pod]
        object: pod/web-tcp
        path: $.spec.containers[*]
        match: any
        all_of:
          - {path: $.image, image: nginx}
          - {path: $.readinessProbe.tcpSocket.port, equals: 80}
      - id: stays-up
        goal: It is Ready and keeps running
        needs: [probe]
        points: 2
        parts:
          - healthy: {object: pod/web-tcp, ready_within: 70}
          - probe: {object: pod/web-tcp, type: readiness}

  - id: exec
    checks:
      - id: pod
        goal: Pod `worker-exec` runs busybox
        points: 0
        object: pod/worker-exec
        path: $.spec.containers[*].image
        match: any
        image: busybox
      - id: probe
        goal: It has an exec liveness probe, which can restart the container
        needs: [pod]
        object: pod/worker-exec
        all_of:
          - path: $.spec.containers[*]
            match: any
            all_of:
              - {path: $.image, image: busybox}
              - {path: $.livenessProbe.exec.command}
          - *restarts
      # Longer than usual: a well-known example deletes the file after 30 seconds.
      - id: stays-up
        goal: It is Ready and keeps running
        needs: [probe]
        parts:
          - object: pod/worker-exec
            path: $.spec.containers[0].commandLine
            not: {matches: 'sleep +([0-9]{1,2}|[12][0-9]{2})s?;?\s*''?$'}
            message: The command `{found}` ends after a short sleep, and the container must keep running.
          - healthy: {object: pod/worker-exec, seconds: 33}
        hint: A container runs only while its command runs and its liveness probe passes.
      - id: file
        goal: "`/tmp/healthy` exists in it"
        needs: [stays-up]
        points: 0
        parts:
          - exec: {object: pod/worker-exec, command: [ls, -d, /tmp/healthy]}
          - object: pod/worker-exec
            path: $.spec.containers[0].commandLine
            not: {matches: 'sleep +[0-9]+[sm]? *(;|&&|\n) *rm [^;&\n]*/tmp/healthy'}
            message: The command `{found}` deletes the file after a while.
          - object: pod/worker-exec
            path: $.spec.initContainers[?!@.restartPolicy && search(@.commandLine, '(touch|>) *[^ ]*healthy')]
            present: false
            message: An init container creates the file, and it does not run again when the container restarts.
        hint: The container's command must create the file and keep it.
      - id: probe-passes
        goal: The probe passes while the file exists
        needs: [file]
        points: 0
        probe: {object: pod/worker-exec, type: liveness}
        hint: An exec probe runs one program directly, with no shell, so each word must be a separate list item.
      - id: probe-notices
        goal: The container creates the file itself, and the probe fails when the file is deleted
        needs: [probe-passes]
        probe:
          object: pod/worker-exec
          type: liveness
          passes: false
          # Wait for the file, then freeze the other processes so that no loop makes it again.
          after: |
            for i in $(seq 25); do [ -e /tmp/healthy ] && break; sleep 1; done
            [ -e /tmp/healthy ] || { echo 'the container did not create /tmp/healthy' >&2; exit 1; }
            kill -STOP -1; sleep 0.2; kill -STOP -1; rm -rf /tmp/healthy
        hint: The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.

accepted:
  - changes: ["pod/* *Probe.periodSeconds: *", "pod/* *Probe.initialDelaySeconds: *"]
    reason: The task lets the learner choose the timings.
  - changes: ["pod/* spec.containers[*].name: changed"]
    reason: The task lets the learner choose the container names.
