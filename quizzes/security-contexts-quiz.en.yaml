format: 1
course: security-contexts
title: "Quiz: security contexts"
competencies: [security-contexts]
questions:
  - id: which-user
    kind: number
    prompt: |
      The image of this container has `USER 500`. As which user does the container run?

      ```yaml
      spec:
        securityContext: {runAsUser: 1000, fsGroup: 3000}
        containers:
          - name: app
            image: shop:2
            securityContext: {runAsUser: 2000}
      ```
    answer: 2000
    explanation: The container's setting wins over the pod's, and either wins over the image's. `fsGroup` is a group.

  - id: container-only
    kind: several
    prompt: Which of these can be set only in a container's `securityContext`, and not in the pod's?
    options:
      - text: "`capabilities`"
        correct: true
      - text: "`readOnlyRootFilesystem`"
        correct: true
      - text: "`allowPrivilegeEscalation`"
        correct: true
      - text: "`fsGroup`"
        why: It can be set only on the pod, to which the volumes belong.
      - text: "`runAsNonRoot`"
        why: It can be set in either place.
    explanation: >-
      These three, and `privileged`, must be repeated for each container that needs them, init containers included.

  - id: show-ids
    kind: command
    prompt: >-
      Run `id`, with no arguments and no shell, in container `sync` of Pod `files` in the current namespace.
    commands:
      - kubectl exec files -c sync -- id
      - kubectl exec -it files -c sync -- id
      - kubectl exec -i files -c sync -- id
      - kubectl exec -t files -c sync -- id
    explanation: >-
      `kubectl exec files -c sync -- id`. It prints the user, the primary group, and further groups such as `fsGroup`.

  - id: non-root
    kind: output
    prompt: The program needs no special rights. What gets this pod running, and keeps it off root?
    output: |
      $ kubectl get pod api
      NAME   READY   STATUS                       RESTARTS   AGE
      api    0/1     CreateContainerConfigError   0          40s
      $ kubectl describe pod api | tail -1
        Warning  Failed  4s  kubelet  Error: container has runAsNonRoot and image will run as root
    options:
      - text: "Create it again with `runAsUser: 10001`."
        correct: true
      - text: "Create it again with `runAsGroup: 10001`."
        why: That changes the group. The user would still be root.
      - text: "Create it again with `runAsNonRoot: false`."
        why: It would start, but as root.
      - text: "Create it again with `allowPrivilegeEscalation: false`."
        why: That stops a process from gaining privileges. It does not change who the process starts as.
    explanation: "`runAsNonRoot` is a check. The user comes from `runAsUser` or, without that, from the image."

  - id: read-only
    kind: one
    prompt: >-
      A container with `readOnlyRootFilesystem: true` exits because it cannot create `/tmp/work`. What lets it run with
      that setting kept?
    options:
      - text: An `emptyDir` mounted at `/tmp`.
        correct: true
      - text: An `fsGroup` on the pod.
        why: That changes the group of volumes, and `/tmp` is not one.
      - text: Running it as user 0.
        why: Root cannot write to a read-only file system either.
      - text: An init container that runs `chmod 777 /tmp`.
        why: Each container has its own root file system, and the mode is not the obstacle.
    explanation: The setting covers only the root file system. A volume is a mount of its own, and stays writable.

  - id: one-capability
    kind: one
    prompt: A container runs as root. Which `capabilities` leave it with `CHOWN` and nothing else?
    options:
      - text: "`{drop: [ALL], add: [CHOWN]}`"
        correct: true
      - text: "`{add: [CHOWN]}`"
        why: It keeps the runtime's whole default set.
      - text: "`{add: [ALL], drop: [CHOWN]}`"
        why: That is the reverse. It has everything except `CHOWN`.
      - text: "`{drop: [ALL]}`"
        why: It has none. Without the capability, even root cannot give a file to another user.
    explanation: Dropping `ALL` empties the set, and `add` is applied after that, whichever key is written first.

  - id: restricted
    kind: several
    prompt: Which of these does the `restricted` Pod Security level demand of a Linux container?
    options:
      - text: "`allowPrivilegeEscalation: false`"
        correct: true
      - text: Dropping `ALL` capabilities
        correct: true
      - text: A seccomp profile, set on it or on its pod
        correct: true
        why: Its type must be `RuntimeDefault` or `Localhost`.
      - text: "`readOnlyRootFilesystem: true`"
        why: It is a good habit, but no level demands it.
      - text: A memory limit
        why: Pod Security does not look at resources. Quotas and LimitRanges do.
    explanation: >-
      It also demands `runAsNonRoot: true`, and forbids all that `baseline` does, such as `privileged` and `hostPath`.

  - id: no-pods
    kind: one
    prompt: >-
      You create a Deployment in a namespace that enforces `restricted`. Its template breaks the rules. Where can you
      read the reasons a few minutes later?
    options:
      - text: In the events of its ReplicaSet.
        correct: true
      - text: In the events of its pods.
        why: The pods were refused, so there are none to describe.
      - text: In the log of its first container.
        why: No container was ever created.
      - text: Nowhere, since the Deployment itself was refused.
        why: Only pods are refused. A Deployment is accepted, with a warning.
    explanation: >-
      The ReplicaSet is what tries to create the pods. Its `FailedCreate` events list each rule that is broken.
