format: 1
course: quotas
title: "Quiz: quotas and limit ranges"
competencies: [quotas]
questions:
  - id: create
    kind: command
    prompt: >-
      In the current namespace, create a ResourceQuota named `team` that caps the sum of the memory limits at `2Gi`,
      and nothing else. Use no manifest.
    commands:
      - kubectl create quota team --hard=limits.memory=2Gi
      - kubectl create quota team --hard=limits.memory=2048Mi
    explanation: >-
      `kubectl create quota team --hard=limits.memory=2Gi`. The plain key `memory` would cap the requests.

  - id: how-many
    kind: number
    prompt: >-
      An empty namespace has a quota of `pods=10,requests.cpu=2,limits.memory=2Gi`. You create a Deployment of 8
      replicas. Each pod has one container, with a CPU request of `250m` and a memory limit of `400Mi`. How many pods
      are created?
    answer: 5
    unit: pods
    explanation: >-
      The tightest entry decides. CPU would allow 8 pods, but 2Gi is 2048Mi, which holds five limits of 400Mi.

  - id: must-specify
    kind: output
    prompt: The namespace has no other pods. Which change lets this same command succeed?
    output: |
      $ kubectl run try --image=nginx
      Error from server (Forbidden): pods "try" is forbidden: failed quota: team: must specify requests.cpu for: try
    options:
      - text: Add a LimitRange with a `defaultRequest` for CPU.
        correct: true
      - text: Raise `requests.cpu` in the quota.
        why: The quota is not full. It cannot count a container that states no CPU request, however large it is.
      - text: Add a second quota that does not mention CPU.
        why: A pod must satisfy every quota that applies to it.
      - text: Add a node with more CPU.
        why: The pod is refused at admission, before any node is considered.
    explanation: >-
      A quota on a CPU or memory amount makes that amount compulsory. A LimitRange fills it in before the quota looks.

  - id: own-limit
    kind: number
    prompt: >-
      A LimitRange has `defaultRequest: {memory: 64Mi}` and `default: {memory: 128Mi}` for containers. A new container
      states a memory limit of `200Mi`, and no request. What memory request does it get?
    answer: 200
    unit: Mi
    explanation: >-
      A missing request is copied from the container's own limit before the LimitRange is applied. So `defaultRequest`
      serves only containers that state neither.

  - id: lowered
    kind: one
    prompt: A Deployment runs 5 pods. You then create a quota of `pods=3` in its namespace. What happens?
    options:
      - text: All 5 keep running, and new pods are refused.
        correct: true
      - text: The 2 newest pods are evicted.
        why: A quota acts only at admission. It removes nothing.
      - text: The quota is refused, as it is already exceeded.
        why: The quota is accepted, and shows Used above Hard.
      - text: The Deployment's `replicas` is lowered to 3.
        why: A quota never edits other objects.
    explanation: >-
      Running pods are left alone. But one that is deleted is not replaced until there are fewer than 3.

  - id: where-is-the-error
    kind: several
    prompt: A quota keeps a Deployment at 2 of its 3 replicas. Where can you read the `exceeded quota` message?
    options:
      - text: In the events of its ReplicaSet
        correct: true
        why: They have the reason `FailedCreate`.
      - text: In the Deployment's `status.conditions`
        correct: true
        why: The condition `ReplicaFailure` repeats it.
      - text: In the events of the Pending pod
        why: There is no such pod. It was refused before it was stored.
      - text: In the output of the `kubectl apply` that created the Deployment
        why: The Deployment itself was accepted. Its pods are created later, by a controller.
    explanation: The error goes to whatever creates the pod, and that is the ReplicaSet's controller.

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
        why: Both are within the bounds, but the ratio is 5.
      - text: Request `40m`, limit `80m`
        why: The request is below the minimum.
      - text: Request `300m`, limit `600m`
        why: The limit is above the maximum.
    explanation: All three rules must hold together, and each includes its boundary.

  - id: terminating
    kind: one
    prompt: Which pods does a quota with the scope `Terminating` count?
    options:
      - text: Those that have `spec.activeDeadlineSeconds`
        correct: true
      - text: Those that are being deleted
        why: "`kubectl get pods` shows those as Terminating, but the scope has nothing to do with deletion."
      - text: Those that belong to a Job
        why: The owner plays no part. A Job's pod counts only if the pod itself has a deadline.
      - text: "Those that have `restartPolicy: Never`"
        why: The scope does not look at the restart policy.
    explanation: >-
      The scope is for pods with a bounded life. `NotTerminating` counts all the others.
