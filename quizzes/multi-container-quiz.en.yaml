format: 1
course: multi-container
title: "Quiz: multi-container pods"
competencies: [multi-container]
questions:
  - id: shared
    kind: several
    prompt: A pod has two containers, and no special settings. What do they have in common?
    options:
      - text: Their IP address
        correct: true
        why: The pod has one network stack, so each reaches the other at `localhost`.
      - text: The node that they run on
        correct: true
        why: A pod is scheduled as a whole.
      - text: The files in `/tmp`
        why: Each has the file system of its own image. They share a folder only if both mount the same volume.
      - text: Their environment variables
        why: "`env` belongs to a container, and each must be given its own."
      - text: The processes that `ps` lists
        why: "Only if the pod has `shareProcessNamespace: true`."
    explanation: >-
      The network is shared from the start. Files and processes are shared only if the pod asks for that.

  - id: stuck-at-init
    kind: output
    prompt: The container `shipper` is meant to run beside the application. What gets the application started?
    output: |
      $ kubectl get pod web
      NAME   READY   STATUS     RESTARTS   AGE
      web    0/1     Init:0/1   0          9m
      $ kubectl get pod web -o jsonpath='{.spec.initContainers[*].name} {.spec.initContainers[*].command}{"\n"}'
      shipper ["tail","-F","/logs/app.log"]
    options:
      - text: "Give the container `shipper` `restartPolicy: Always`."
        correct: true
      - text: "Give the pod's own spec `restartPolicy: Always`."
        why: That is the default already. It makes no init container a sidecar.
      - text: Give the container `shipper` a readiness probe that passes.
        why: A plain init container may not have probes, and is waited for until it exits.
      - text: Create `/logs/app.log`, so that `tail` stops waiting for it.
        why: "`tail -F` would then follow the file for ever, and still not exit."
    explanation: >-
      A plain init container must exit before anything after it starts. With `restartPolicy: Always` of its own, it is a
      sidecar, and needs only to have started.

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
      A Job's pod lists two `initContainers`: first `proxy`, which has `restartPolicy: Always` and a startup probe, and
      then `fetch`, which has neither. Its one ordinary container is `work`. Put a successful run in order.
    items:
      - "`proxy` starts."
      - The startup probe passes.
      - "`fetch` runs and exits."
      - "`work` runs and exits."
      - "`proxy` is sent SIGTERM."
    explanation: >-
      Init containers start in the order of the list. The kubelet waits for a sidecar to have started, and for a plain one
      to have exited. Sidecars are stopped last, so both `fetch` and `work` can use the proxy.

  - id: which-pattern
    kind: one
    prompt: >-
      An application reports its statistics in a format of its own. A second container reads them, and offers them in the
      format that the monitoring system expects. What is that container called?
    options:
      - text: An adapter
        correct: true
      - text: An ambassador
        why: An ambassador carries the application's outgoing calls to another service.
      - text: An init container
        why: An init container has exited before the application starts, so there would be nothing for it to read.
      - text: An ephemeral container
        why: That is added to a running pod for debugging, and is never restarted.
    explanation: >-
      An adapter changes how the application looks from outside. An ambassador changes how the outside looks to the
      application. To Kubernetes, both are just containers.

  - id: port-clash
    kind: output
    prompt: Both containers of this pod run nginx with its default configuration. What mends the pod?
    output: |
      $ kubectl get pod site
      NAME   READY   STATUS             RESTARTS      AGE
      site   1/2     CrashLoopBackOff   4 (31s ago)   2m
      $ kubectl logs site -c second | grep -m1 emerg
      2025/10/06 09:14:02 [emerg] 1#1: bind() to 0.0.0.0:80 failed (98: Address already in use)
    options:
      - text: Configure one nginx to listen on another port.
        correct: true
      - text: Give the two containers different `containerPort` values.
        why: That field describes a port. It does not change what the process listens on.
      - text: Give each of the containers a Service of its own.
        why: Services lead to the pod's one address, where the two would still clash.
      - text: Make `second` a native sidecar, so that it starts first.
        why: It would get the port, and the other container would fail instead.
    explanation: >-
      The containers of a pod share their ports, as two programs on one machine do. The clash is between the processes,
      so the cure is in their configuration.

  - id: ready-column
    kind: number
    prompt: >-
      A pod has three `initContainers`, one of them with `restartPolicy: Always`, and two `containers`. All is well, and
      `kubectl get pod` shows `N/N` under READY. What is N?
    answer: 3
    explanation: >-
      The column counts the containers that are meant to keep running: the two ordinary ones and the native sidecar. The
      two plain init containers have exited, and are left out.
