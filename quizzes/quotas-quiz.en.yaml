format: 1
course: quotas
title: "Quiz: quotas and limit ranges"
competencies: [quotas]
questions:
  - id: create
    kind: command
    prompt: >-
      In the current namespace, create a ResourceQuota named `team` that limits the sum of the memory limits to `2Gi`,
      and limits nothing else. Do not use a manifest.
    commands:
      - kubectl create quota team --hard=limits.memory=2Gi
      - kubectl create quota team --hard=limits.memory=2048Mi
    explanation: >-
      `kubectl create quota team --hard=limits.memory=2Gi`. The plain key `memory` would limit the sum of the requests.

  - id: how-many
    kind: number
    prompt: >-
      An empty namespace has a quota of `pods=10,requests.cpu=2,limits.memory=2Gi`. You create a Deployment of 8
      replicas. Each Pod has one container, with a CPU request of `250m` and a memory limit of `400Mi`. How many Pods
      are created?
    answer: 5
    unit: pods
    explanation: >-
      A Pod must fit every entry of the quota. The CPU entry would allow 8 Pods. But 2Gi is 2048Mi, which is enough for
      only five limits of 400Mi.

  - id: must-specify
    kind: output
    prompt: The namespace has no other Pods. Which change lets this same command succeed?
    output: |
      $ kubectl run try --image=nginx
      Error from server (Forbidden): pods "try" is forbidden: failed quota: team: must specify requests.cpu for: try
    options:
      - text: Add a LimitRange with a `defaultRequest` for CPU.
        correct: true
      - text: Raise `requests.cpu` in the quota.
        why: The quota is not full. However large it is, it cannot count a container that sets no CPU request.
      - text: Add a second quota that does not mention CPU.
        why: A Pod must satisfy every quota that applies to it.
      - text: Add a node with more CPU.
        why: The Pod is refused at admission, before any node is considered.
    explanation: >-
      If a quota limits a CPU or memory amount, every container must set that amount. A LimitRange adds its defaults
      before the quota is checked.

  - id: own-limit
    kind: number
    prompt: >-
      A LimitRange has `defaultRequest: {memory: 64Mi}` and `default: {memory: 128Mi}` for containers. A new container
      sets a memory limit of `200Mi`, and no request. What memory request does it get?
    answer: 200
    unit: Mi
    explanation: >-
      A missing request is copied from the container's own limit before the LimitRange is applied. So `defaultRequest`
      is used only for containers that set neither a request nor a limit.

  - id: lowered
    kind: one
    prompt: A Deployment runs 5 Pods. You then create a quota of `pods=3` in its namespace. What happens?
    options:
      - text: All 5 keep running, and new Pods are refused.
        correct: true
      - text: The 2 newest Pods are evicted.
        why: A quota is checked only during admission. It never removes a Pod.
      - text: The quota is refused, because it is already exceeded.
        why: The quota is accepted, and shows Used above Hard.
      - text: The Deployment's `replicas` is lowered to 3.
        why: A quota never edits other objects.
    explanation: Running Pods are not affected. But a Pod that is deleted is not replaced until there are fewer than 3.

  - id: where-is-the-error
    kind: several
    prompt: Because of a quota, a Deployment has only 2 of its 3 Pods. Where can you read the `exceeded quota` message?
    options:
      - text: In the events of its ReplicaSet
        correct: true
        why: They have the reason `FailedCreate`.
      - text: In the Deployment's `status.conditions`
        correct: true
        why: The condition `ReplicaFailure` repeats it.
      - text: In the events of the Pending Pod
        why: There is no such Pod. It was refused before it was stored.
      - text: In the output of the `kubectl apply` that created the Deployment
        why: The Deployment itself was accepted. Its Pods are created later, by a controller.
    explanation: The error goes to the client that creates the Pod. Here that is the ReplicaSet controller.

  - id: bounds
    kind: several
    prompt: >-
      A LimitRange for containers has, for CPU, a `min` of `50m`, a `max` of `500m` and a `maxLimitRequestRatio` of 4.
      Which containers are admitted?
    options:
      - text: Request `100m`, limit `400m`
        correct: true
        why: The ratio is exactly 4, which is allowed.
      - text: Request `500m`, limit `500m`
        correct: true
        why: The maximum itself is allowed.
      - text: Request `50m`, limit `250m`
        why: Both amounts are between the minimum and the maximum, but the ratio is 5.
      - text: Request `40m`, limit `80m`
        why: The request is below the minimum.
      - text: Request `300m`, limit `600m`
        why: The limit is above the maximum.
    explanation: >-
      A container must meet all three rules. A value that is exactly on the minimum, the maximum or the ratio is
      allowed.

  - id: terminating
    kind: one
    prompt: Which Pods does a quota with the scope `Terminating` count?
    options:
      - text: Those that have `spec.activeDeadlineSeconds`
        correct: true
      - text: Those that are being deleted
        why: "`kubectl get pods` shows those as Terminating, but the scope has nothing to do with deletion."
      - text: Those that belong to a Job
        why: >-
          The scope does not look at a Pod's owner. A Job's Pod counts only if the Pod itself has
          `activeDeadlineSeconds`.
      - text: "Those that have `restartPolicy: Never`"
        why: The scope does not look at the restart policy.
    explanation: The scope is for Pods that may run only for a limited time. `NotTerminating` counts all other Pods.
