format: 1
course: multi-container
title: "Quiz: multi-container Pods"
competencies: [multi-container]
questions:
  - id: shared
    kind: several
    prompt: A Pod has two containers, and no special settings. What do they have in common?
    options:
      - text: Their IP address
        correct: true
        why: The containers share one network, so each reaches the other at `localhost`.
      - text: The node that they run on
        correct: true
        why: A whole Pod is always placed on one node.
      - text: The files in `/tmp`
        why: Each has the file system of its own image. They share a folder only if both mount the same volume.
      - text: Their environment variables
        why: "`env` belongs to a container, and each must be given its own."
      - text: The processes that `ps` lists
        why: "Only if the Pod has `shareProcessNamespace: true`."
    explanation: The network is always shared. Files and processes are shared only if the Pod's spec asks for that.

  - id: stuck-at-init
    kind: output
    prompt: The container `shipper` should run beside the application. Which change lets the application start?
    output: |
      $ kubectl get pod web
      NAME   READY   STATUS     RESTARTS   AGE
      web    0/1     Init:0/1   0          2s
      $ kubectl get pod web -o jsonpath='{.spec.initContainers[*].name} {.spec.initContainers[*].command}{"\n"}'
      shipper ["tail","-F","/logs/app.log"]
    options:
      - text: "Add `restartPolicy: Always` to the container `shipper`."
        correct: true
      - text: "Add `restartPolicy: Always` to the Pod's own spec."
        why: That is already the default. It does not make an init container a sidecar.
      - text: Give the container `shipper` a readiness probe that passes.
        why: A plain init container cannot have probes. The kubelet waits until it exits.
      - text: Create `/logs/app.log`, so that `tail` stops waiting for it.
        why: "`tail -F` would then follow the file forever, and still not exit."
    explanation: >-
      A plain init container must exit before anything after it starts. With its own `restartPolicy: Always`, it is a
      sidecar, and the next container starts as soon as it has started.

  - id: init-log
    kind: command
    prompt: >-
      Pod `shop`, in the current namespace, is at `Init:0/1`. Print the log of its init container, `migrate`, which is
      still running.
    commands:
      - kubectl logs shop -c migrate
      - kubectl logs shop -c migrate --follow
    explanation: >-
      `kubectl logs shop -c migrate`. Without `-c`, kubectl picks the application's container, which has not started and
      has no log.

  - id: lifetime
    kind: order
    prompt: >-
      A Job's Pod lists two `initContainers`. The first, `proxy`, has `restartPolicy: Always` and a startup probe. The
      second, `fetch`, has neither. Its one ordinary container is `work`. Put the events of a successful run in order.
    items:
      - "`proxy` starts."
      - The startup probe passes.
      - "`fetch` runs and exits."
      - "`work` runs and exits."
      - "`proxy` is sent SIGTERM."
    explanation: >-
      Init containers start in the order of the list. The kubelet waits until a sidecar has started, and until a plain
      init container has exited. Sidecars are stopped last, so both `fetch` and `work` can use the proxy.

  - id: which-pattern
    kind: one
    prompt: >-
      An application reports its statistics in a format of its own. A second container reads them, and offers them in
      the format that the monitoring system expects. What is that container called?
    options:
      - text: An adapter
        correct: true
      - text: An ambassador
        why: An ambassador forwards the application's outgoing requests to another service.
      - text: An init container
        why: An init container has exited before the application starts, so there would be nothing for it to read.
      - text: An ephemeral container
        why: That is added to a running Pod for debugging, and is never restarted.
    explanation: >-
      An adapter converts what the application offers to others. An ambassador forwards the requests that the
      application sends. To Kubernetes, both are just containers.

  - id: port-clash
    kind: output
    prompt: >-
      Both containers of this Pod run nginx with its default configuration, and `second` keeps exiting. What fixes the
      Pod?
    output: |
      $ kubectl get pod site -o 'custom-columns=CONTAINERS:.spec.containers[*].name'
      CONTAINERS
      first,second
      $ kubectl logs site -c second --previous | grep -m1 -o 'bind.*'
      bind() to 0.0.0.0:80 failed (98: Address already in use)
    options:
      - text: Configure one nginx to listen on another port.
        correct: true
      - text: Give the two containers different `containerPort` values.
        why: That field describes a port. It does not change what the process listens on.
      - text: Give each of the containers a Service of its own.
        why: Both Services would lead to the Pod's one address, where only one process can listen on port 80.
      - text: Make `second` a native sidecar, so that it starts first.
        why: It would get the port, and the other container would fail instead.
    explanation: >-
      The containers of a Pod share their ports, as two programs on one machine do. The two processes want the same
      port, so you must change the configuration of one.

  - id: ready-column
    kind: number
    prompt: >-
      A Pod has three `initContainers`, one of them with `restartPolicy: Always`, and two `containers`. The Pod is
      healthy, and `kubectl get pod` shows `N/N` under READY. What is N?
    answer: 3
    explanation: >-
      The column counts the containers that are meant to keep running: the two ordinary ones and the native sidecar. The
      two plain init containers have exited, and are left out.
