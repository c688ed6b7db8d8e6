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
    explanation: >-
      The container's setting overrides the Pod's, and both override the image's `USER`. `fsGroup` sets a group, not a
      user.

  - id: container-only
    kind: several
    prompt: Which of these can be set only in a container's `securityContext`, and not in the Pod's?
    options:
      - text: "`capabilities`"
        correct: true
      - text: "`readOnlyRootFilesystem`"
        correct: true
      - text: "`allowPrivilegeEscalation`"
        correct: true
      - text: "`fsGroup`"
        why: It can be set only for the Pod, because volumes belong to the Pod.
      - text: "`runAsNonRoot`"
        why: It can be set in either place.
    explanation: >-
      These three fields, and `privileged`, must be repeated in each container that needs them, including init
      containers.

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
    prompt: The program needs no special privileges. What makes this Pod run, and not as root?
    output: |
      $ kubectl get pod api
      NAME   READY   STATUS                       RESTARTS   AGE
      api    0/1     CreateContainerConfigError   0          3s
      $ kubectl describe pod api | grep -o 'Error: .* root'
      Error: container has runAsNonRoot and image will run as root
    options:
      - text: "Create it again with `runAsUser: 10001`."
        correct: true
      - text: "Create it again with `runAsGroup: 10001`."
        why: That changes the group. The user would still be root.
      - text: "Create it again with `runAsNonRoot: false`."
        why: It would start, but as root.
      - text: "Create it again with `allowPrivilegeEscalation: false`."
        why: That stops a process from gaining privileges. It does not change the user that the process starts as.
    explanation: >-
      `runAsNonRoot` only checks the user. The user comes from `runAsUser` or, if that is not set, from the image.

  - id: read-only
    kind: one
    prompt: >-
      A container with `readOnlyRootFilesystem: true` exits because it cannot create `/tmp/work`. You must keep that
      setting. What lets the container run?
    options:
      - text: An `emptyDir` mounted at `/tmp`.
        correct: true
      - text: An `fsGroup` on the Pod.
        why: That changes the group of volumes, and `/tmp` is not a volume.
      - text: Running it as user 0.
        why: Root cannot write to a read-only file system either.
      - text: An init container that runs `chmod 777 /tmp`.
        why: Each container has its own root file system. Also, the folder's permissions are not the cause.
    explanation: The setting applies only to the root file system. A volume is mounted separately, and stays writable.

  - id: one-capability
    kind: one
    prompt: A container runs as root. Which `capabilities` leave it with `CHOWN` and nothing else?
    options:
      - text: "`{drop: [ALL], add: [CHOWN]}`"
        correct: true
      - text: "`{add: [CHOWN]}`"
        why: The container also keeps all the default capabilities.
      - text: "`{add: [ALL], drop: [CHOWN]}`"
        why: That is the opposite. The container gets every capability except `CHOWN`.
      - text: "`{drop: [ALL]}`"
        why: The container gets no capability. Without `CHOWN`, even root cannot change the owner of a file.
    explanation: >-
      Dropping `ALL` removes every capability, and `add` is applied after that. It does not matter which key you write
      first.

  - id: restricted
    kind: several
    prompt: Which of these does the `restricted` Pod Security level require of a Linux container?
    options:
      - text: "`allowPrivilegeEscalation: false`"
        correct: true
      - text: Dropping `ALL` capabilities
        correct: true
      - text: A seccomp profile, set on the container or on its Pod
        correct: true
        why: Its type must be `RuntimeDefault` or `Localhost`.
      - text: "`readOnlyRootFilesystem: true`"
        why: It is good practice, but no level requires it.
      - text: A memory limit
        why: Pod Security does not check requests or limits.
    explanation: >-
      It also requires `runAsNonRoot: true`. And it forbids everything that `baseline` forbids, such as `privileged` and
      `hostPath`.

  - id: no-pods
    kind: one
    prompt: >-
      You create a Deployment in a namespace that enforces `restricted`. Its Pod template breaks the rules. Where can
      you read the reasons a few minutes later?
    options:
      - text: In the events of its ReplicaSet.
        correct: true
      - text: In the events of its Pods.
        why: The Pods were refused, so there are none to describe.
      - text: In the log of its first container.
        why: No container was ever created.
      - text: Nowhere, since the Deployment itself was refused.
        why: Only Pods are refused. A Deployment is accepted, with a warning.
    explanation: >-
      The ReplicaSet creates the Pods, so it receives the errors. Its `FailedCreate` events list each rule that is
      broken.
