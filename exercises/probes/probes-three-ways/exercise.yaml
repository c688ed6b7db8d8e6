format: 1
difficulty: intro
minutes: 15
activity: build
competencies: [probes]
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
        goal: It has an HTTP liveness probe for `/` on port 80
        needs: [pod]
        object: pod/web-http
        path: $.spec.containers[*]
        match: any
        all_of:
          - {path: $.image, image: nginx}
          - {path: $.livenessProbe.httpGet.path, equals: /}
          - {path: $.livenessProbe.httpGet.port, equals: 80}
      - id: stays-up
        goal: It is Ready and stays up
        needs: [probe]
        healthy: {object: pod/web-http}
      - id: probe-passes
        goal: The probe really passes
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
        goal: It is Ready and stays up
        needs: [probe]
        points: 2
        healthy: {object: pod/web-tcp, ready_within: 70}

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
        goal: It has an exec liveness probe
        needs: [pod]
        object: pod/worker-exec
        path: $.spec.containers[*].livenessProbe.exec.command
      # Longer than usual: a well-known example deletes the file after 30 seconds.
      - id: stays-up
        goal: It is Ready and stays up
        needs: [probe]
        healthy: {object: pod/worker-exec, seconds: 33}
        hint: A container lives only as long as its command, and its liveness probe must pass.
      - id: file
        goal: "`/tmp/healthy` exists in it"
        needs: [stays-up]
        points: 0
        exec: {object: pod/worker-exec, command: [ls, -d, /tmp/healthy]}
        hint: The container's command should create the file and leave it there.
      - id: probe-passes
        goal: The probe passes while the file exists
        needs: [file]
        points: 0
        probe: {object: pod/worker-exec, type: liveness}
        hint: An exec probe runs one program directly, with no shell, so each word is its own list item.
      - id: probe-notices
        goal: The probe fails once the file is gone
        needs: [probe-passes]
        probe:
          object: pod/worker-exec
          type: liveness
          passes: false
          # Wait for the file, then freeze the other processes so that no loop makes it again.
          after: |
            for i in $(seq 25); do [ -e /tmp/healthy ] && break; sleep 1; done
            kill -STOP -1; sleep 0.2; kill -STOP -1; rm -rf /tmp/healthy
        hint: The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.
