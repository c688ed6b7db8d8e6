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
      A pod's only container has `limits: {cpu: 200m, memory: 128Mi}` and no requests. There is no LimitRange. What is
      the pod's QoS class?
    options:
      - text: Guaranteed
        correct: true
      - text: Burstable
        why: The missing requests are copied from the limits, so the two are equal.
      - text: BestEffort
        why: A BestEffort pod has no CPU or memory limits either.
      - text: It has none until you set `qosClass`.
        why: The class is part of the status. It is worked out for every pod.
    explanation: A missing request becomes equal to its limit, and here both CPU and memory have one.

  - id: idle-but-full
    kind: output
    prompt: The pod requests `500m` of CPU. The only node has 2 cores, and is almost idle. Why is the pod Pending?
    output: |
      Warning  FailedScheduling  12s  default-scheduler  0/1 nodes are available: 1 Insufficient cpu.
    options:
      - text: The requests of other pods leave less than `500m`.
        correct: true
      - text: The limits of other pods add up to more than 2 cores.
        why: Limits may add up to more than a node has. The scheduler fits requests.
      - text: The namespace's ResourceQuota is used up.
        why: A quota refuses the pod at creation, so it would never reach the scheduler.
      - text: "`500m` means 500 cores."
        why: "`m` means thousandths, so this is half a core."
    explanation: The scheduler counts what has been requested on a node, whether or not it is being used.

  - id: over-the-limit
    kind: several
    prompt: Which of these are true of a running container?
    options:
      - text: It is slowed down when it reaches its CPU limit.
        correct: true
        why: CPU time can be withheld, so nothing has to be killed.
      - text: It may use more memory than it requested.
        correct: true
        why: A request is not a cap.
      - text: It is restarted when it reaches its CPU limit.
        why: It is only throttled.
      - text: It is moved to a larger node when it reaches its memory limit.
        why: It is killed, and restarts in the same pod with the same limit. Pods never move.
    explanation: Requests place a pod. Limits hold it back, CPU by waiting and memory by killing.

  - id: effective
    kind: number
    prompt: |
      A pod has these containers, in this order, with these CPU requests:

      ```text
      initContainers:  proxy (restartPolicy: Always)  100m
                       migrate                        400m
      containers:      web                            200m
                       worker                         150m
      ```

      What is its effective CPU request?
    answer: 500
    unit: millicores
    explanation: >-
      `proxy` already runs when `migrate` does, which makes 500m. Later, `proxy`, `web` and `worker` make 450m. The
      larger one counts.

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
    items: ["`900m`", "`500M`", "`500Mi`", "`1G`", "`1000Mi`", "`1Gi`"]
    explanation: >-
      `900m` is less than one byte. `M` and `G` are powers of 1000, and `Mi` and `Gi` are powers of 1024. So `1000Mi` is
      about 1.05 thousand million bytes, between `1G` and `1Gi`.

  - id: killed
    kind: output
    prompt: This container needs about 200Mi of memory. Which change stops the restarts?
    output: |
      Last State:     Terminated
        Reason:       OOMKilled
        Exit Code:    137
      Restart Count:  6
      Limits:
        memory:  128Mi
      Requests:
        memory:  64Mi
    options:
      - text: Raise the limit to `256Mi`.
        correct: true
      - text: Raise the request to `128Mi`.
        why: The limit stays at 128Mi, and that is what it is killed for.
      - text: Raise only the request, to `256Mi`.
        why: A request above the limit is refused by the API.
      - text: Run it on a node with more memory.
        why: The container's own limit applies on every node.
    explanation: >-
      Only a higher limit lets it reach 200Mi. Raise the request as well, so that the scheduler knows what it takes.
