format: 1
course: basics
title: Placement test
competencies: [workloads]
questions:
  - id: expose
    kind: command
    skips: [basics]
    prompt: >-
      The Pods of Deployment `cart`, in the current namespace, listen on port 9000. With `kubectl expose`, create a
      ClusterIP Service named `cart-web` for them. Clients must connect to it on port 80.
    commands:
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --protocol=TCP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP --protocol=TCP
    explanation: >-
      The command is `kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000`. Clients connect to
      `--port`, and the Pods listen on `--target-port`.

  - id: everyday-commands
    kind: several
    skips: [basics]
    prompt: Which of these statements are true?
    options:
      - text: "`kubectl get pods -l app=web,env=test` lists only the Pods that have both labels."
        correct: true
      - text: "`kubectl explain pod.spec` lists fields even if the cluster has no Pod."
        correct: true
      - text: After `kubectl set image` on a Deployment, its Pods have new names.
        correct: true
      - text: "`kubectl run` with `--dry-run=client -o yaml` creates a Pod and prints its manifest."
        why: It only prints the manifest.
      - text: "`kubectl logs web` finds Pod `web` in any namespace, if only one Pod has that name."
        why: Without `-n`, kubectl looks only in the current namespace.
    explanation: >-
      A comma in a selector means "and". `explain` describes a kind, and not an object. A Deployment replaces its Pods
      when its template changes.

  - id: job-under-quota
    kind: number
    skips: [workloads, quotas]
    prompt: >-
      An empty namespace has a ResourceQuota with `requests.cpu: 1`, and a LimitRange with a `defaultRequest` of `300m`
      of CPU. You create a Job with `completions: 10` and `parallelism: 5`, whose one container sets no resources. Each
      Pod works for 7 minutes and succeeds. If you ignore all delays between Pods, after how many minutes is the Job
      complete?
    answer: 28
    unit: min
    explanation: >-
      The LimitRange gives each Pod a request of 300m, so the quota allows three at a time. Pods that have finished do
      not count against it. Ten completions need four rounds of 7 minutes.

  - id: sidecar-and-logs
    kind: several
    skips: [logs, multi-container]
    prompt: >-
      A Pod's `initContainers` are `proxy`, which has `restartPolicy: Always`, and then `migrate`. Its container `app`
      has crashed three times, and is running now. Which statements are true?
    options:
      - text: "`proxy` was running while `migrate` ran."
        correct: true
      - text: "`kubectl logs` with `-c migrate` still shows what `migrate` printed."
        correct: true
      - text: "`migrate` ran again before each restart of `app`."
        why: The restart of one container does not run the init containers again.
      - text: "`kubectl logs` with `-c app --previous` shows all three crashes."
        why: It shows only the run before the current one.
      - text: "`kubectl logs` with `-c app` includes what `app` writes to the file `/var/log/app.log`."
        why: A container's log has only its standard output and standard error.
    explanation: >-
      An init container with `restartPolicy: Always` is a sidecar, which starts in its turn and keeps running. Each run
      of each container has its own log, which can still be read after the container has ended.

  - id: changed-settings
    kind: several
    skips: [configmaps, secrets]
    prompt: A running Pod uses a ConfigMap and a Secret. Which statements are true?
    options:
      - text: If the ConfigMap is mounted as a folder, a changed value reaches the file without a restart.
        correct: true
      - text: A value that you write under the Secret's `stringData` is stored under `data`, encoded in base64.
        correct: true
      - text: If a key of the ConfigMap is mounted with `subPath`, a changed value reaches the file without a restart.
        why: A file that is mounted with `subPath` is not updated.
      - text: A variable that comes from `envFrom` gets a changed value within a few minutes.
        why: Environment variables are set only when the container starts.
      - text: The program must decode base64 when it reads a variable that comes from `secretKeyRef`.
        why: The container gets the decoded value.
    explanation: >-
      Only files in a mounted folder follow changes. Base64 is how the API stores a Secret's values, and containers
      never see that form.

  - id: writable-folders
    kind: several
    skips: [volumes, security-contexts]
    prompt: >-
      A Pod has `runAsUser: 1000` and `fsGroup: 2000`. Its container has `runAsUser: 3000` and
      `readOnlyRootFilesystem: true`. It mounts an `emptyDir` at `/cache`, and a `ReadWriteOnce` claim at `/data`. Which
      statements are true?
    options:
      - text: The program can create files in `/cache`.
        correct: true
      - text: New files in `/cache` belong to user 3000 and group 2000.
        correct: true
      - text: Another Pod on the same node can mount the claim at the same time.
        correct: true
      - text: The files in `/cache` are lost when the container crashes and restarts.
        why: An `emptyDir` lasts as long as its Pod.
      - text: The program can create files in `/tmp`.
        why: "`/tmp` is a part of the read-only root file system, unless a volume is mounted there."
    explanation: >-
      The container's `runAsUser` overrides the Pod's, and `fsGroup` sets the group of the volume. A read-only root does
      not affect volumes. `ReadWriteOnce` limits a volume to one node, and not to one Pod.

  - id: autoscaler
    kind: number
    skips: [resources, monitoring]
    prompt: >-
      A Deployment has 4 Pods. Their one container has `limits: {cpu: 0.5}` and no `requests`. `kubectl top pods` shows
      `400m` for each. You run `kubectl autoscale` with `--min=2 --max=20 --cpu=30%`. If the total load stays the same,
      how many replicas does the autoscaler settle on?
    answer: 11
    explanation: >-
      A container with a limit and no request gets a request that equals the limit, here 500m. The target is 30% of the
      request, or 150m for each Pod. The total of 1600m needs 10.7 Pods, which is rounded up to 11.

  - id: unready-pod
    kind: several
    skips: [probes, services]
    prompt: >-
      Service `web` in namespace `shop` has the type `NodePort`, `port: 80` and `targetPort: 8080`. The readiness probe
      of one of its three Pods begins to fail, and its liveness probe still passes. Which statements are true?
    options:
      - text: That Pod gets no new connections through the Service, and its container keeps running.
        correct: true
      - text: A Pod in another namespace can reach the other two Pods at `web.shop:80`.
        correct: true
      - text: After `failureThreshold` failures, the container is restarted.
        why: Only a liveness probe or a startup probe restarts a container.
      - text: The Pod's startup probe, if it has one, begins to run again.
        why: A startup probe runs only until it first succeeds after the container starts.
      - text: Clients outside the cluster can connect to port 8080 of any node.
        why: They must use the `nodePort`, which is between 30000 and 32767 by default.
    explanation: >-
      Readiness decides only whether a Service uses a Pod. A NodePort Service also has a cluster IP and a DNS name, at
      which it answers on its `port`.

  - id: stuck-releases
    kind: number
    skips: [rolling-updates, strategies]
    prompt: >-
      One Service selects the ready Pods of three Deployments. `stable` has 18 replicas and the default strategy.
      `legacy` has 5 replicas and the strategy `Recreate`. `canary` has 2 replicas. You give `stable` and `legacy` an
      image whose Pods never become ready. When both rollouts are stuck, what percentage of new connections goes to
      `canary`?
    answer: 12.5
    tolerance: 0.5
    unit: "%"
    explanation: >-
      The default `maxUnavailable` is 25%, rounded down, so `stable` loses 4 Pods and keeps 14. `Recreate` deletes all
      the old Pods of `legacy` first. The Service shares connections among the 16 ready Pods, and 2 of them are the
      canary's.

  - id: image-with-no-shell
    kind: several
    skips: [images, debugging]
    prompt: >-
      The last stage of a Dockerfile is `FROM scratch`. It copies only `/server` from a build stage, and has
      `ENTRYPOINT ["/server"]` and `CMD ["--port=80"]`. A running Pod uses the image, with `args: ["--verbose"]`. Which
      statements are true?
    options:
      - text: The container runs `/server --verbose`, without `--port=80`.
        correct: true
      - text: "`kubectl debug` with `--image=busybox` and `--target` shows the server's process with no restart."
        correct: true
      - text: "`kubectl exec` can open a shell in the container, because the build stage had one."
        why: The image has only the layers of the last stage.
      - text: You can remove the debug container from the Pod afterwards, with `kubectl edit`.
        why: An ephemeral container stays in the Pod's spec until the Pod is deleted.
      - text: "If `command` named a program that the image lacks, the Pod's status would be `ImagePullBackOff`."
        why: The pull would succeed. The container would fail to start, and then be in `CrashLoopBackOff`.
    explanation: >-
      `args` replaces `CMD`, and `command` replaces `ENTRYPOINT`. For an image with no shell, `kubectl debug` adds an
      ephemeral container that has the tools.

  - id: request-from-a-pod
    kind: several
    skips: [service-accounts, auth-admission]
    prompt: >-
      A Pod in namespace `ci` runs as ServiceAccount `deployer`. A RoleBinding in namespace `shop` gives that account a
      ClusterRole that allows `create` on Pods. The account has no other binding. Which statements are true?
    options:
      - text: The API server knows the Pod's requests as coming from `system:serviceaccount:ci:deployer`.
        correct: true
      - text: An admission plugin can still refuse a Pod that the account creates in `shop`.
        correct: true
      - text: The account can create Pods in every namespace, because the role is a ClusterRole.
        why: A RoleBinding grants the rights only in its own namespace.
      - text: The Pod has a token only if somebody has created a Secret for the account.
        why: The kubelet mounts a short-lived token, with no Secret.
      - text: You can give the running Pod another account by editing its `serviceAccountName`.
        why: That field cannot be changed. The Pod must be created again.
    explanation: >-
      The mounted token authenticates the Pod as its account. RBAC then authorizes the request in the binding's
      namespace, and admission is checked after both.

  - id: ingress-and-policy
    kind: several
    skips: [ingress, network-policies]
    prompt: >-
      An Ingress sends the path `/api`, with `pathType: Prefix`, to port 80 of Service `api`, whose `targetPort` is
      8080. The ingress controller runs in another namespace. A NetworkPolicy denies all incoming traffic to the Pods of
      `api`, and you add a second policy to let the controller in. Which statements are true?
    options:
      - text: The second policy must allow port 8080, and not port 80.
        correct: true
      - text: A request for `/api/users` reaches the Pods with its path unchanged.
        correct: true
      - text: A request for `/apis` also matches the Ingress rule.
        why: "`Prefix` compares whole parts of the path, between slashes."
      - text: A `podSelector` with the controller's labels is enough in `from`.
        why: Without a `namespaceSelector`, it selects only Pods in the policy's own namespace.
      - text: You must delete the first policy, because a denial has priority.
        why: Policies only add allowed traffic. One policy that allows a connection is enough.
    explanation: >-
      A policy applies to the Pod's own port, and all policies that select a Pod add up. An Ingress does not remove the
      prefix that it matched, unless you configure a rewrite.

  - id: helm-and-kustomize
    kind: several
    skips: [helm, kustomize]
    prompt: One application is installed with Helm, and another with Kustomize. Which statements are true?
    options:
      - text: "`helm upgrade` with one `--set` flag and no other flags drops the values that you set at installation."
        correct: true
      - text: Changing a value in a `configMapGenerator` and applying it replaces the Pods of a Deployment that uses it.
        correct: true
      - text: "After `helm rollback` from revision 3 to revision 2, `helm list` shows revision 2."
        why: A rollback creates a new revision, here 4, with the content of the old one.
      - text: "`kubectl apply -k` deletes an object that you have removed from `resources`."
        why: Kustomize keeps no record of what it applied, so the object stays.
      - text: "`kubectl kustomize` on an overlay writes the overlay's patches into the files of its base."
        why: It prints the result, and changes no file.
    explanation: >-
      An upgrade with new values starts from the chart's defaults, unless you add `--reuse-values`. A generated
      ConfigMap has a hash of its content in its name, so a new value changes the Pod template.

  - id: api-versions
    kind: several
    skips: [crds, deprecations]
    prompt: >-
      A CustomResourceDefinition has the group `mail.example.com`, the kind `Mailbox` and the plural `mailboxes`. It
      serves `v1`, and also `v1beta1`, which is marked as deprecated. Which statements are true?
    options:
      - text: The definition must be named `mailboxes.mail.example.com`.
        correct: true
      - text: Applying a `v1beta1` manifest succeeds, with a warning.
        correct: true
      - text: Once `v1beta1` is no longer served, applying such a manifest fails with "no matches for kind".
        correct: true
      - text: Mailboxes that were created as `v1beta1` are not listed when you ask for `v1`.
        why: Each served version shows the same objects.
      - text: The API server refuses to create a Mailbox until an operator for it is running.
        why: The definition is enough to store objects. Without an operator, nothing acts on them.
    explanation: >-
      A definition's name is its plural and its group. A deprecated version still works, and a removed one does not.
      Versions are different ways to read and write the same objects.
