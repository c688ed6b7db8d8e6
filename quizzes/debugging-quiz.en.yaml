format: 1
course: debugging
title: "Quiz: debugging"
competencies: [debugging]
questions:
  - id: stages
    kind: order
    prompt: >-
      A Pod has one init container, and one container with a readiness probe. Put these in the order in which they
      happen.
    items:
      - The scheduler chooses a node
      - The kubelet mounts the Pod's volumes
      - The init container runs and finishes
      - The main container starts
      - The readiness probe passes
    explanation: >-
      Each stage waits for the one before it. So investigate the first stage that has not finished. Its fault may hide
      others at later stages.

  - id: pending
    kind: output
    prompt: Which command is most likely to tell you why this Pod does not run?
    output: |
      $ kubectl get pod report -o wide
      NAME     READY   STATUS    RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
      report   0/1     Pending   0          0s    <none>   <none>   <none>           <none>
    options:
      - text: "`kubectl describe pod report`"
        correct: true
      - text: "`kubectl logs report`"
        why: No container has started, so there is no log.
      - text: "`kubectl debug report -it --image=busybox`"
        why: An ephemeral container runs on the Pod's node, and this Pod has none.
      - text: "`kubectl top pod report`"
        why: A Pod that does not run has no usage to measure.
    explanation: The Pod has no node. The scheduler gives its reasons in a `FailedScheduling` event.

  - id: one-word
    kind: output
    prompt: The image is BusyBox, which has `sleep`. What is wrong?
    output: |
      $ kubectl describe pod worker | grep -A3 'Last State'
          Last State:     Terminated
            Reason:       StartError
            Message:      failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "sleep 3600": executable file not found in $PATH: unknown
            Exit Code:    128
    options:
      - text: The program and its argument are one item of `command`.
        correct: true
      - text: The container's `PATH` does not have the folder that holds `sleep`.
        why: The runtime looked for a program named `sleep 3600`, which is not in any folder.
      - text: The program finished, and was restarted.
        why: That would show as `Completed`, with exit code 0.
      - text: The container's user may not run `sleep`.
        why: The message would then say `permission denied`.
    explanation: >-
      The whole first item of `command` is the program's name, including any spaces. Write `["sleep", "3600"]`, or give
      the line to `sh -c`.

  - id: live-changes
    kind: several
    prompt: Which of these can you change in a running Pod, without creating it again?
    options:
      - text: A container's `image`
        correct: true
        why: The kubelet restarts the container with the new image.
      - text: The Pod's labels
        correct: true
        why: Labels and annotations can be changed at any time.
      - text: A container's `command`
        why: It cannot be changed after the Pod is created.
      - text: A container's `env`
        why: It cannot be changed either. `kubectl set env` is for workloads with a Pod template.
      - text: The Pod's `nodeSelector`
        why: It cannot be changed, and a Pod never moves to another node.
    explanation: >-
      To change any of the other fields, save the Pod as YAML, edit the file, and run `kubectl replace --force -f`.

  - id: copy-command
    kind: command
    prompt: >-
      Container `app` of Pod `web`, in the current namespace, exits at once. With `kubectl debug`, make a copy of the
      Pod named `web-debug`, in which that container runs `sleep 3600`. Keep its image, and do not attach to it.
    commands:
      - kubectl debug web --copy-to=web-debug --container=app -- sleep 3600
      - kubectl debug web --copy-to=web-debug --container=app --profile=general -- sleep 3600
      - kubectl debug web --copy-to=web-debug --container=app --share-processes -- sleep 3600
    explanation: >-
      `kubectl debug web --copy-to=web-debug --container=app -- sleep 3600`. Because a container named `app` exists, its
      command is replaced in the copy. The original Pod is not changed.

  - id: no-target
    kind: output
    prompt: >-
      The application in container `app` of Pod `web` is running. You added an ephemeral container with `kubectl debug
      web --image=busybox:1.37 --profile=general -c look -- sleep 3600`. Why does `ps` not show the application?
    output: |
      $ kubectl exec web -c look -- ps
      PID   USER     COMMAND
          1 root     sleep 3600
         13 root     ps
    options:
      - text: The `debug` command did not have `--target=app`.
        correct: true
      - text: The `debug` command had `-c look` instead of `-c app`.
        why: Without `--copy-to`, that flag names the new container, and the name `app` is already in use.
      - text: The ephemeral container runs in a Pod of its own.
        why: It is in the same Pod, and can reach the application at `localhost`.
      - text: The application's image has no `ps`.
        why: This `ps` comes from the BusyBox image.
    explanation: >-
      By default, each container sees only its own processes. `--target` lets the ephemeral container see the processes
      of the container that it names.

  - id: ephemeral-facts
    kind: several
    prompt: Which are true of an ephemeral container?
    options:
      - text: It is added without a restart of the Pod's other containers.
        correct: true
        why: That is why it can show the state of a running process.
      - text: It shares the Pod's network.
        correct: true
        why: The application's ports are at `localhost`.
      - text: It is restarted when it exits, if the Pod's policy is `Always`.
        why: It is never restarted. Add another if you need one.
      - text: It gets the environment variables of its target container.
        why: It has its own variables. Read those of the target from `/proc/PID/environ`.
      - text: You can take it out of the Pod's spec with `kubectl edit`.
        why: Its entry stays until the Pod is deleted.
    explanation: An ephemeral container brings tools to a running Pod. It has its own image, files and variables.

  - id: init-waits
    kind: output
    prompt: >-
      The Pod's init containers are `fetch`, `migrate` and `warm`, in that order. The Pod stays at this status. Which
      container's log should you read first?
    output: |
      $ kubectl get pod shop
      NAME   READY   STATUS     RESTARTS   AGE
      shop   0/1     Init:1/3   0          4s
    options:
      - text: The log of `migrate`
        correct: true
      - text: The log of `fetch`
        why: The 1 counts the init containers that have finished, so `fetch` has succeeded.
      - text: The log of `warm`
        why: It does not start until `migrate` has succeeded.
      - text: The log of the main container
        why: It does not start until all three have succeeded.
    explanation: "`Init:1/3` means that one of three has finished. Read the second with `kubectl logs shop -c migrate`."
