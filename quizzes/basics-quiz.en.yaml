format: 1
course: basics
title: "Quiz: Kubernetes basics"
competencies: [workloads]
questions:
  - id: what-is-inside-what
    kind: order
    prompt: Each of these is inside the next one. Put them in order, from the smallest to the largest.
    items: [Container, Pod, Node, Cluster]
    explanation: >-
      A container is a running copy of an image. A Pod has one or more containers, and runs on one node. A node is one
      machine of the cluster.

  - id: cannot-pull
    kind: output
    prompt: This Pod does not start. Which command shows the reason in detail?
    output: |
      $ kubectl get pods
      NAME   READY   STATUS             RESTARTS   AGE
      shop   0/1     ImagePullBackOff   0          21s
    options:
      - text: "`kubectl describe pod shop`"
        correct: true
      - text: "`kubectl logs shop`"
        why: A log has what the program printed, and the program has not started.
      - text: "`kubectl exec -it shop -- sh`"
        why: "`exec` needs a running container, and this Pod has none."
      - text: "`kubectl explain pod`"
        why: "`explain` describes the fields of a kind. It knows nothing about one particular Pod."
    explanation: >-
      The status means that the node cannot pull the image. The events at the end of `kubectl describe` say why, for
      example that the tag does not exist.

  - id: other-namespace
    kind: output
    prompt: The current namespace is `default`. Why does the second command fail?
    output: |
      $ kubectl get pods -A -l app=billing
      NAMESPACE   NAME      READY   STATUS    RESTARTS   AGE
      finance     billing   1/1     Running   0          2s
      $ kubectl logs billing
      error: error from server (NotFound): pods "billing" not found in namespace "default"
    options:
      - text: The Pod is in another namespace, so the command needs `-n finance`.
        correct: true
      - text: The command needs the kind, as in `kubectl logs pod billing`.
        why: "`kubectl logs` expects the name of a Pod, so it would look for a Pod named `pod`."
      - text: The Pod has not printed anything yet.
        why: An empty log gives no output and no error.
      - text: The Pod has been deleted, and only its name is still listed.
        why: The first command shows that the Pod is running.
    explanation: >-
      `-A` lists the Pods of all namespaces, and the first column says where each one is. Without `-n`, other commands
      look only in the current namespace.

  - id: list-by-label
    kind: command
    prompt: List the Pods in namespace `shop` that have the label `tier=web`.
    commands:
      - kubectl get pods -n shop -l tier=web
      - kubectl get pods -n shop -l 'tier in (web)'
    explanation: >-
      In `kubectl get pods -n shop -l tier=web`, `-n` chooses the namespace, and `-l` gives the label selector.

  - id: two-labels
    kind: output
    prompt: Which Pods would `kubectl delete pods -l app=shop,env=test` delete?
    output: |
      $ kubectl get pods --show-labels
      NAME     READY   STATUS    RESTARTS   AGE   LABELS
      apple    1/1     Running   0          2s    app=shop,env=prod
      cherry   1/1     Running   0          2s    app=shop,env=test
      lemon    1/1     Running   0          2s    app=blog,env=test
      mango    1/1     Running   0          2s    app=shop,env=test,team=sales
    options:
      - text: "`cherry` and `mango`"
        correct: true
      - text: Only `cherry`
        why: "`mango` has both labels too. Its third label does not matter."
      - text: "`apple`, `cherry` and `mango`"
        why: "`apple` has `app=shop`, but it does not have `env=test`."
      - text: All four
        why: The comma means "and". One of the two labels is not enough.
    explanation: A selector chooses the objects that have all of its labels. They may have other labels as well.

  - id: count-containers
    kind: number
    prompt: |
      How many containers does a Pod with this `spec` have?

      ```yaml
      spec:
        containers:
        - name: web
          image: nginx:1.27
          env:
          - name: MODE
            value: test
          - name: COLOR
            value: green
        - image: redis:7.4
          name: cache
      ```
    answer: 2
    explanation: >-
      The list `containers` has two items, `web` and `cache`. The other two dashes are indented below `env`, so they are
      environment variables of `web`. An item does not have to begin with its `name`.

  - id: unknown-field
    kind: output
    prompt: How do you fix this manifest?
    output: |
      $ cat wiki.yaml
      apiVersion: v1
      kind: Pod
      metadata:
        name: wiki
      labels:
        team: sales
      spec:
        containers:
        - name: web
          image: nginx:1.27
      $ kubectl apply -f wiki.yaml
      Error from server (BadRequest): error when creating "wiki.yaml": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "labels"
    options:
      - text: Indent `labels`, and the line below it, by two more spaces.
        correct: true
      - text: Rename `labels` to `label`.
        why: The name is right. The field is in the wrong place.
      - text: Put a dash before `team`.
        why: That would make a list, and labels are not a list.
      - text: Move `labels`, and the line below it, to the end of the file.
        why: The order of fields does not matter. The indentation decides what a field belongs to.
    explanation: >-
      Labels belong in `metadata.labels`. Here, `labels` is not indented, so it is a field of the Pod itself, and a Pod
      has no such field.

  - id: dry-run
    kind: one
    prompt: What exists after you run `kubectl run blog --image=nginx:1.27 --dry-run=client -o yaml > blog.yaml`?
    options:
      - text: A file with a manifest, and no Pod
        correct: true
      - text: A file with a manifest, and a running Pod
        why: With `--dry-run=client`, kubectl does not create the Pod.
      - text: A Pod that waits until you apply the file
        why: Nothing was created in the cluster, so `kubectl get pods` does not list it.
      - text: A file with the log of a Pod that ran once
        why: No container was started. `-o yaml` prints the manifest.
    explanation: >-
      This is the quick way to start a manifest. Edit the file, and then create the Pod with
      `kubectl apply -f blog.yaml`.

  - id: vim-keys
    kind: order
    prompt: You want to change a Service with `kubectl edit`, which opens vim. Put the steps in order.
    items:
      - Run `kubectl edit service web`
      - Press `i`
      - Type the new value
      - Press Esc
      - Type `:wq` and press Enter
    explanation: >-
      vim starts in normal mode. `i` starts insert mode, and Esc ends it. `:wq` saves and quits, and then kubectl
      applies the change. To quit without a change, type `:q!`.

  - id: scale
    kind: command
    prompt: Deployment `cart` is in the current namespace. Change its number of replicas to 4, without an editor.
    commands:
      - kubectl scale deployment cart --replicas=4
    explanation: >-
      `kubectl scale deployment cart --replicas=4` changes the number that you want. Kubernetes then creates or deletes
      Pods until four are running.

  - id: deleted-pod
    kind: several
    prompt: >-
      Deployment `web` has 3 replicas, and Service `web` selects its Pods. With `kubectl exec`, you create a file in one
      of the Pods. Then you delete that Pod. What is true a minute later?
    options:
      - text: The Deployment has three Pods again.
        correct: true
        why: A Deployment replaces a Pod that is missing.
      - text: The Service also sends requests to the new Pod.
        correct: true
        why: The new Pod has the labels of the Pod template, so the Service's selector finds it.
      - text: The new Pod has the name of the deleted one.
        why: Each Pod of a Deployment gets a new name with a random ending.
      - text: The new Pod has your file.
        why: A new container starts from the image, and your file was only in the old container.
      - text: The Service has a new IP address.
        why: A Service keeps its name and its address while its Pods change.
    explanation: >-
      Pods are replaced, and nothing of the old Pod is kept. The Deployment and the Service stay, so clients can keep
      using the same name.

  - id: find-a-field
    kind: one
    prompt: >-
      You have forgotten the name of a container's field. Which command lists all the fields that a container can have?
    options:
      - text: "`kubectl explain pod.spec.containers`"
        correct: true
      - text: "`kubectl describe pod.spec.containers`"
        why: "`describe` shows the details of objects that exist. It does not take a path."
      - text: "`kubectl get pod web -o yaml`"
        why: That shows the fields that are set in one Pod, and not the other fields that you could set.
      - text: "`kubectl run --help`"
        why: That lists the flags of a command. Most fields have no flag.
    explanation: >-
      `kubectl explain` takes a kind and a path, and describes each field at that level. It asks the cluster, so it
      needs no internet.
