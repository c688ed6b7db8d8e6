format: 1
course: monitoring
title: "Quiz: monitoring"
competencies: [monitoring]
questions:
  - id: top
    kind: command
    prompt: >-
      Show the CPU and memory use of the Pods labelled `tier=web` in namespace `shop`, with the one that uses the most
      memory first. Use one kubectl command, and no pipe.
    commands:
      - kubectl top pods -n shop -l tier=web --sort-by=memory
    explanation: >-
      `kubectl top pods -n shop -l tier=web --sort-by=memory`. Here `--sort-by` takes `cpu` or `memory`, and puts the
      largest first.

  - id: autoscale
    kind: command
    prompt: >-
      In the current namespace, create an autoscaler for Deployment `cart`, with the same name. It must keep between 2
      and 8 replicas, with a target CPU use of 60% of the request. Do not use a manifest or the deprecated flag
      `--cpu-percent`.
    commands:
      - kubectl autoscale deployment cart --min=2 --max=8 --cpu=60%
      - kubectl autoscale deployment cart --min=2 --max=8 --cpu=60% --name=cart
    explanation: >-
      `kubectl autoscale deployment cart --min=2 --max=8 --cpu=60%`. Without the `%` sign, the target would be 60
      millicores. The older `--cpu-percent=60` means the same as `--cpu=60%`.

  - id: replicas
    kind: number
    prompt: >-
      A Deployment has 3 Ready Pods. Each requests `200m` of CPU, has a limit of `500m`, and uses `180m`. Its autoscaler
      has a target of 50% and allows 1 to 10 replicas. How many replicas does it ask for?
    answer: 6
    unit: replicas
    explanation: >-
      The use is 180 ÷ 200, or 90% of the request. The limit does not matter. 3 × 90 ÷ 50 is 5.4, which is rounded up to
      6.

  - id: unknown
    kind: output
    prompt: This autoscaler keeps showing `<unknown>`, however long you wait. What is the likely cause?
    output: |
      $ kubectl get hpa
      NAME   REFERENCE        TARGETS              MINPODS   MAXPODS   REPLICAS   AGE
      api    Deployment/api   cpu: <unknown>/70%   1         5         1          6s
      $ kubectl top pods -l app=api
      NAME                   CPU(cores)   MEMORY(bytes)
      api-7d66f48bfd-mfpfc   100m         8Mi
    options:
      - text: A container of the Pod has no CPU request.
        correct: true
      - text: The cluster has no metrics API.
        why: "`kubectl top` reads that API, and it shows figures."
      - text: A container of the Pod has a CPU request, but no CPU limit.
        why: The percentage is of the request. No limit is needed.
      - text: The use is below the target.
        why: A low use is shown as a low percentage, and not as `<unknown>`.
    explanation: >-
      `kubectl top` shows that the use is known. To calculate a percentage, the autoscaler also needs the request.
      `kubectl describe hpa` names the container that has none.

  - id: slow-to-shrink
    kind: one
    prompt: >-
      The load ended two minutes ago. An autoscaler with no `behavior` shows `cpu: 2%/60%`, and still has 6 replicas
      although its minimum is 1. Why?
    options:
      - text: It keeps the highest number of replicas that it calculated in the last five minutes.
        correct: true
      - text: It removes Pods only if `behavior.scaleDown` is set.
        why: Scaling down is on by default. That field only adjusts it, or turns it off.
      - text: It never goes below the `replicas` that the Deployment was created with.
        why: It overwrites `replicas`. Its only minimum is `minReplicas`.
      - text: It waits for the memory use to fall as well.
        why: It looks only at the metrics that it lists, and this one lists CPU.
    explanation: >-
      The stabilization window for scaling down is 300 seconds by default. So a short pause in the load does not remove
      Pods that will soon be needed again.

  - id: names
    kind: several
    prompt: A namespace has three Pods. Which commands print the names of all three?
    options:
      - text: "`kubectl get pods -o jsonpath='{.items[*].metadata.name}'`"
        correct: true
        why: The names come on one line, with spaces between them.
      - text: "`kubectl get pods -o custom-columns=NAME:.metadata.name`"
        correct: true
        why: A column's path is applied to each Pod.
      - text: "`kubectl get pods -o jsonpath='{.metadata.name}'`"
        why: The path is applied to the list, which has no name. Nothing is printed.
      - text: "`kubectl get pods -o custom-columns='NAME:.items[*].metadata.name'`"
        why: A Pod has no field `items`, so each line shows `<none>`.
    explanation: >-
      `jsonpath` sees the whole reply, in which the Pods are under `.items`. `custom-columns` sees one Pod at a time.

  - id: newest
    kind: one
    prompt: Where is the newest Pod in the output of `kubectl get pods --sort-by=.metadata.creationTimestamp`?
    options:
      - text: On the last line.
        correct: true
      - text: On the first line after the header.
        why: That is the oldest. `kubectl top` puts the largest value first, but `kubectl get` does not.
      - text: Nowhere, because the path must begin with `.items[*]`.
        why: The path of `--sort-by` is applied to each object.
      - text: In the order of its name, because only numbers can be sorted.
        why: Text, times and amounts can be sorted too.
    explanation: "`kubectl get` sorts from the smallest value to the largest, and an earlier time is smaller."

  - id: what-top-tells
    kind: several
    prompt: Which questions can `kubectl top pods` answer, given the right flags?
    options:
      - text: Which container of a Pod uses the most memory now?
        correct: true
        why: "`--containers` prints one line for each container."
      - text: Which Pod in the whole cluster uses the most CPU now?
        correct: true
        why: Use `-A --sort-by=cpu`.
      - text: How much memory did a container use just before it was killed last night?
        why: The metrics API has only recent figures, for containers that are running.
      - text: How much CPU has been reserved for a Pod?
        why: That is its request, which is in its spec. `kubectl top` shows use.
    explanation: >-
      The metrics API has only one recent reading, which is enough for autoscalers and for a quick check. For history,
      you need a monitoring system.
