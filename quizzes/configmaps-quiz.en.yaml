format: 1
course: configmaps
title: "Quiz: ConfigMaps"
competencies: [configmaps]
questions:
  - id: from-env-file
    kind: command
    prompt: >-
      The file `app.env`, in the current folder, has twenty lines of the form `KEY=value`. Create a ConfigMap named
      `settings`, in the current namespace, with one key for each line.
    commands:
      - kubectl create configmap settings --from-env-file=app.env
      - kubectl create configmap settings --from-env-file=./app.env
    explanation: >-
      `kubectl create configmap settings --from-env-file=app.env`. With `--from-file` there would be one key, `app.env`,
      holding all twenty lines.

  - id: count-keys
    kind: number
    prompt: >-
      The files `a.env` and `b.env` have three `KEY=value` lines each. How many keys does `kubectl create configmap app
      --from-file=a.env --from-file=b.env --from-literal=MODE=fast` make?
    answer: 3
    unit: keys
    explanation: >-
      The keys are `a.env`, `b.env` and `MODE`. `--from-file` stores a whole file under the file's name, whatever the
      file contains.

  - id: config-error
    kind: output
    prompt: What can cause this status?
    output: |
      $ kubectl get pod api
      NAME   READY   STATUS                       RESTARTS   AGE
      api    0/1     CreateContainerConfigError   0          4s
    options:
      - text: A variable refers to a key that its ConfigMap does not have.
        correct: true
      - text: A volume refers to a ConfigMap that does not exist.
        why: The Pod would stay in `ContainerCreating`, with `FailedMount` events.
      - text: The application cannot parse a file from its ConfigMap.
        why: Then the container would have started, and shown `Error` or `CrashLoopBackOff`.
      - text: Two `envFrom` entries have a key in common.
        why: That is allowed. The later entry wins.
    explanation: >-
      The kubelet looks up a container's variables just before it creates the container. If a ConfigMap or a key is
      missing, it cannot create the container. `kubectl describe pod` says what is missing.

  - id: precedence
    kind: output
    prompt: ConfigMap `base` sets `LEVEL` to `info`, and `extra` sets it to `debug`. What is `LEVEL` in this container?
    output: |
      $ kubectl get pod api -o yaml | yq '.spec.containers[0] | pick(["env", "envFrom"])'
      env:
        - name: LEVEL
          value: warn
      envFrom:
        - configMapRef:
            name: base
        - configMapRef:
            name: extra
    options:
      - text: "`warn`"
        correct: true
      - text: "`debug`"
        why: "`extra` overrides `base`, but `env` overrides both."
      - text: "`info`"
        why: "`base` comes first, so both `extra` and `env` override it."
      - text: It is not set
        why: Setting a name twice is not an error. One of the values is used.
    explanation: >-
      The `envFrom` entries are read in order, and `env` is read last, wherever it is in the manifest. The last value is
      used.

  - id: follows-change
    kind: several
    prompt: >-
      You edit a ConfigMap and wait five minutes. No container restarts. Where does a running container see the new
      value?
    options:
      - text: In a `configMap` volume mounted as a folder
        correct: true
        why: The kubelet rewrites the volume's files.
      - text: In a `projected` volume mounted as a folder
        correct: true
        why: A projected volume combines several sources, and the kubelet updates its files in the same way.
      - text: In a single file mounted with `subPath`
        why: That mount keeps the file that was there when the container started.
      - text: In a variable that comes from `configMapKeyRef`
        why: A process gets its variables once, when it starts.
    explanation: >-
      Only a volume that is mounted as a whole gets the change. Even then, the program has to read the file again.

  - id: hidden-folder
    kind: one
    prompt: >-
      An image has ten files in `/etc/app`. A ConfigMap with the one key `extra.conf` is mounted at `/etc/app`, with no
      `subPath`. What does `ls /etc/app` show?
    options:
      - text: Only `extra.conf`
        correct: true
      - text: The ten files and `extra.conf`
        why: A mount hides the folder's files. It does not add to them.
      - text: Only the ten files
        why: The container sees the mounted volume at that path, and not the image's files.
      - text: Nothing, because the container cannot start
        why: Mounting over a folder that has files in it is allowed.
    explanation: "To keep the ten files, mount at `/etc/app/extra.conf` with `subPath: extra.conf`."

  - id: immutable
    kind: several
    prompt: "A ConfigMap has `immutable: true`. Which of these does the API server allow?"
    options:
      - text: Adding a label to it
        correct: true
        why: Its metadata can still change.
      - text: Deleting it while Pods use it
        correct: true
        why: "`immutable` prevents changes to the data. It does not prevent deletion."
      - text: Adding a key, leaving the others as they are
        why: No part of the data can change, so you cannot add a key either.
      - text: Setting `immutable` to `false`
        why: Once `immutable` is `true`, it cannot be changed.
    explanation: >-
      In an immutable ConfigMap, you cannot change `data`, `binaryData` or `immutable` itself. For new settings, create
      a ConfigMap with a new name, and update the workload to use it.
