format: 1
course: resources
title: "Quiz: requests and limits"
competencies: [resources]
questions:
  - id: set-limit
    kind: command
    prompt: >-
      Deployment `shop`, in the current namespace, has the containers `web` and `proxy`. With `kubectl set`, give only
      `web` a memory limit of `256Mi`.
    commands:
      - kubectl set resources deployment shop -c web --limits=memory=256Mi
    explanation: >-
      `kubectl set resources deployment shop -c web --limits=memory=256Mi`. Without `-c`, both containers would get it.

  - id: limits-only
    kind: one
    prompt: >-
      A Pod's only container has `limits: {cpu: 200m, memory: 128Mi}` and no requests. There is no LimitRange. What is
      the Pod's QoS class?
    options:
      - text: Guaranteed
        correct: true
      - text: Burstable
        why: The missing requests are copied from the limits, so the two are equal.
      - text: BestEffort
        why: A BestEffort Pod has no CPU or memory limits either.
      - text: It has none until you set `qosClass`.
        why: You cannot set the class. Kubernetes works it out for every Pod, and shows it in the status.
    explanation: A missing request is set to the same amount as its limit, and here both CPU and memory have a limit.

  - id: idle-but-full
    kind: output
    prompt: Pod `api` requests `500m` of CPU. The only node is almost idle. Why is the Pod Pending?
    output: |
      $ kubectl describe pod api | grep -m1 -o '0/1 nodes.*cpu'
      0/1 nodes are available: 1 Insufficient cpu
    options:
      - text: The requests of other Pods leave less than `500m`.
        correct: true
      - text: The limits of other Pods add up to more CPU than the node has.
        why: Limits may add up to more than a node has. The scheduler counts only requests.
      - text: The namespace's ResourceQuota, which caps its total requests, is used up.
        why: A quota refuses a Pod when it is created, so the scheduler would never see it.
      - text: "`500m` means 500 cores."
        why: "`m` means thousandths, so this is half a core."
    explanation: The scheduler counts what has been requested on a node, whether or not it is being used.

  - id: over-the-limit
    kind: several
    prompt: Which of these are true of a running container?
    options:
      - text: It is slowed down when it reaches its CPU limit.
        correct: true
        why: The node can make a container wait for CPU time, so it does not have to kill it.
      - text: It may use more memory than it requested.
        correct: true
        why: A request reserves memory. Only a limit restricts its use.
      - text: It is restarted when it reaches its CPU limit.
        why: It is only slowed down.
      - text: It is moved to a larger node when it reaches its memory limit.
        why: It is killed, and restarts in the same Pod with the same limit. Pods never move.
    explanation: >-
      Requests decide where a Pod can run. Limits restrict what it uses: a container is slowed down at its CPU limit,
      and killed above its memory limit.

  - id: effective
    kind: number
    prompt: |
      A Pod has these containers, in this order:

      1. `proxy`, an init container with `restartPolicy: Always`, requests `100m` of CPU.
      2. `migrate`, a plain init container, requests `400m`.
      3. `web`, an ordinary container, requests `200m`.
      4. `worker`, an ordinary container, requests `150m`.

      What is the Pod's effective CPU request?
    answer: 500
    unit: millicores
    explanation: >-
      `proxy` is already running while `migrate` runs, and together they need 500m. Later, `proxy`, `web` and `worker`
      need 450m. The larger sum is the effective request.

  - id: divisor
    kind: number
    prompt: >-
      A container has a CPU limit of `1200m`. One of its variables has `resourceFieldRef: {resource: limits.cpu}`, with
      no divisor. What is the variable's value?
    answer: 2
    explanation: >-
      The default divisor is 1, a whole core, and the result is rounded up. With `divisor: 1m` it would be 1200.

  - id: units
    kind: order
    prompt: Put these amounts of memory in order, from the smallest to the largest.
    items:
      - "`900m`"
      - "`500M`"
      - "`500Mi`"
      - "`1G`"
      - "`1000Mi`"
      - "`1Gi`"
    explanation: >-
      `900m` is less than one byte. `M` and `G` are powers of 1000, and `Mi` and `Gi` are powers of 1024. So `1000Mi` is
      about `1.05G`, which is between `1G` and `1Gi`.

  - id: killed
    kind: output
    prompt: This container needs about 200Mi of memory, and keeps restarting. Which change stops the restarts?
    output: |
      $ kubectl describe pod cache | grep -A2 'Last State'
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
      $ kubectl get pod cache -o yaml | yq '.spec.containers[0].resources'
      limits:
        memory: 128Mi
      requests:
        memory: 64Mi
    options:
      - text: Raise the limit to `256Mi`.
        correct: true
      - text: Raise the request to `128Mi`.
        why: The limit stays at 128Mi, and the container is killed for going over the limit.
      - text: Raise only the request, to `256Mi`.
        why: A request above the limit is refused by the API.
      - text: Run it on a node with more memory.
        why: The container's own limit applies on every node.
    explanation: >-
      Only a higher limit lets the container use 200Mi. Raise the request as well, so that the scheduler reserves what
      it really needs.
