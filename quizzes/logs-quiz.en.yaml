format: 1
course: logs
title: "Quiz: container logs"
competencies: [logs]
questions:
  - id: init-log
    kind: command
    prompt: >-
      Pod `shop`, in the current namespace, has an init container named `migrate`. Print that container's log, with the
      time that Kubernetes recorded before each line.
    commands:
      - kubectl logs shop -c migrate --timestamps
    explanation: >-
      `kubectl logs shop -c migrate --timestamps`. You name an init container with `-c`, like any other container. You
      can read its log while it runs, and after it has finished.

  - id: selector-lines
    kind: number
    prompt: >-
      Three Pods have the label `app=web`. Each has one container, and their logs have 4, 50 and 200 lines. How many
      lines does `kubectl logs -l app=web` print?
    answer: 24
    unit: lines
    explanation: >-
      With a selector, kubectl shows at most the last 10 lines of each log: 4 + 10 + 10 = 24. Add `--tail=-1` to get all
      254.

  - id: one-of-three
    kind: output
    prompt: >-
      A request failed on one of this Deployment's Pods, and was logged with `ERROR`. Why did this search not find it?
    output: |
      $ kubectl logs deployment/web | grep ERROR
      Found 3 pods, using pod/web-784b9dd8f8-8g44z
    options:
      - text: It read the log of only one Pod.
        correct: true
      - text: It read only the last 10 lines of each Pod.
        why: That limit applies with `-l`. Here kubectl read one log in full.
      - text: It left out what was written to standard error.
        why: A container's log holds both standard output and standard error.
      - text: It read the Deployment's own log, and not a Pod's.
        why: A Deployment has no log. kubectl uses it only to find a Pod.
    explanation: >-
      With the name of a Deployment, kubectl reads one of its Pods, and says which. To read them all, add `--all-pods`,
      or use a selector with `--tail=-1`.

  - id: what-is-logged
    kind: several
    prompt: Which of these appear in `kubectl logs` for a container?
    options:
      - text: What its main process writes to standard output
        correct: true
        why: The node saves this stream in the container's log.
      - text: What its main process writes to standard error
        correct: true
        why: It goes into the same log.
      - text: What it writes to the ordinary file `/var/log/app.log`
        why: Kubernetes does not look for log files in any folder of the container.
      - text: What a command prints when you run it there with `kubectl exec`
        why: That output goes to your terminal.
      - text: The kubelet's message that it could not pull the image
        why: That is an event, which `kubectl describe pod` shows.
    explanation: >-
      A log holds the standard output and standard error of the container's process. If a program logs to a file, give
      it `/dev/stdout` as the path, or add a sidecar that prints the file.

  - id: default-container
    kind: one
    prompt: >-
      A Deployment's Pods have the containers `proxy` and `app`, in that order. You want `kubectl logs POD` to choose
      `app` in every future Pod. Where do you put `kubectl.kubernetes.io/default-container: app`?
    options:
      - text: In the Deployment's `spec.template.metadata.annotations`
        correct: true
      - text: In the Deployment's `metadata.annotations`
        why: A Deployment's own annotations are not given to its Pods.
      - text: In the Deployment's `spec.template.metadata.labels`
        why: kubectl looks for an annotation, and not for a label.
      - text: In the annotations of each running Pod
        why: That works for those Pods, but their replacements will not have it.
    explanation: kubectl reads the annotation from the Pod, and new Pods get their annotations from the template.

  - id: silent-sidecar
    kind: output
    prompt: >-
      Sidecar `audit` runs `tail -F /logs/audit.log`, and has an `emptyDir` volume mounted at `/logs`. Container `app`
      is running too. Why does the sidecar not print the file?
    output: |
      $ kubectl exec shop -c app -- ls /logs
      audit.log
      $ kubectl exec shop -c audit -- ls /logs
      $ kubectl logs shop -c audit
      tail: can't open '/logs/audit.log': No such file or directory
    options:
      - text: "`app` does not mount that volume at `/logs`."
        correct: true
      - text: The sidecar started before the file was made.
        why: "`tail -F` keeps trying, and `ls` in the sidecar would show the file by now."
      - text: The sidecar's mount is read-only.
        why: A read-only mount stops the sidecar from writing. It would still see the file.
      - text: The Pod does not set `shareProcessNamespace`.
        why: That setting lets containers see each other's processes. A shared volume does not need it.
    explanation: >-
      The same path in two containers is two different folders, unless both mount the same volume there. `app` is
      writing to a folder that only it can see.

  - id: follow-label
    kind: command
    prompt: >-
      Print the whole logs of all Pods with the label `tier=api` in the current namespace. Each Pod has one container.
      Each line must begin with the names of its Pod and container. Do not follow the logs.
    commands:
      - kubectl logs -l tier=api --prefix --tail=-1
      - kubectl logs -l tier=api --all-pods --tail=-1
      - kubectl logs -l tier=api --prefix --tail=-1 --all-containers
    explanation: >-
      `kubectl logs -l tier=api --prefix --tail=-1`. Without `--tail=-1`, a selector gives only the last 10 lines of
      each log.

  - id: previous-run
    kind: command
    prompt: >-
      Pod `importer`, in the current namespace, has one container. It crashed a minute ago and was restarted, and its
      new log does not say why. Print the whole log of the run that crashed.
    commands:
      - kubectl logs importer --previous
      - kubectl logs importer --previous --all-containers
    explanation: >-
      `kubectl logs importer --previous`, or `-p` for short. Each restart begins a new log. `--previous` reads the one
      before it, and cannot go further back.

  - id: deleted-pod
    kind: one
    prompt: >-
      After an update, a Deployment has replaced its only Pod, and the old Pod is gone. Where can you read what the old
      Pod logged?
    options:
      - text: Only in a copy that was saved somewhere else before the Pod was deleted
        correct: true
      - text: In `kubectl logs --previous` on the new Pod
        why: That shows an earlier run of a container in the same Pod.
      - text: In `kubectl logs` on the old ReplicaSet
        why: A ReplicaSet only creates Pods for a Deployment. It keeps no logs, and this one has no Pods left.
      - text: In `kubectl events`, for the next hour
        why: Events say what Kubernetes did with the Pod, and not what the application wrote.
    explanation: >-
      The kubelet deletes a Pod's logs together with the Pod. Save what you need before you restart a Deployment or
      delete a Pod.
