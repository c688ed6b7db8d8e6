format: 1
course: deprecations
title: "Quiz: API deprecations"
competencies: [deprecations]
questions:
  - id: served
    kind: command
    prompt: List every API version that the cluster serves, one `group/version` on each line.
    commands: [kubectl api-versions]
    explanation: >-
      `kubectl api-versions`. `kubectl api-resources` lists kinds, and shows only the preferred version of each.

  - id: no-matches
    kind: output
    prompt: The cluster runs Kubernetes 1.34. What fixes this error?
    output: |
      $ kubectl apply -f job.yaml
      error: resource mapping not found for name: "report" namespace: "" from "job.yaml": no matches for kind "CronJob" in version "batch/v1beta1"
      ensure CRDs are installed first
    options:
      - text: Change the file to `batch/v1`.
        correct: true
      - text: Install a CustomResourceDefinition for CronJobs.
        why: CronJob is built in. kubectl gives this advice for any kind and version that it cannot find.
      - text: Give the object a namespace.
        why: An empty namespace is allowed, and means the current one.
      - text: Apply it with `--validate=false`.
        why: That only skips the check of the fields. The cluster still does not serve this version.
    explanation: "`batch/v1beta1` was removed in 1.25. `kubectl api-resources` shows the version to use."

  - id: warning
    kind: output
    prompt: What does this tell you?
    output: |
      $ kubectl apply -f backup.yaml
      Warning: tools.example.com/v1alpha1 Backup is deprecated; use tools.example.com/v1 Backup
      backup.tools.example.com/nightly created
    options:
      - text: The object exists, and you should update the file before the version is removed.
        correct: true
      - text: The object exists, and kubectl has rewritten the file in `v1`.
        why: "`kubectl apply` never changes your file."
      - text: The object will be deleted when `v1alpha1` is removed.
        why: The object is not tied to the version in which it was sent. It can be read as `v1`.
      - text: The command failed, and a script would stop here.
        why: The exit status is 0, unless you add `--warnings-as-errors`.
    explanation: A deprecated version still works. The warning tells you that a later release may stop serving it.

  - id: ingress
    kind: several
    prompt: You update an Ingress from `networking.k8s.io/v1beta1` to `v1`. Which changes does the new version require?
    options:
      - text: Every path needs a `pathType`.
        correct: true
        why: It has no default in `v1`.
      - text: "`serviceName` becomes `service.name`."
        correct: true
        why: The port moves too, to `service.port.number` or `service.port.name`.
      - text: "`spec.backend` becomes `spec.defaultBackend`."
        correct: true
        why: Only the backend directly under `spec` is renamed.
      - text: Every rule needs a `host`.
        why: A rule with no host is still allowed, and matches any host.
      - text: A Service's port must be given as a number.
        why: A name works too, under `service.port.name`.
    explanation: If you change only `apiVersion`, the API refuses the old fields as unknown.

  - id: empty-selector
    kind: one
    prompt: >-
      A PodDisruptionBudget has `selector: {}`. You change it from `policy/v1beta1` to `policy/v1`, and nothing else.
      What happens when you apply it?
    options:
      - text: It is accepted, and covers every Pod in its namespace.
        correct: true
      - text: It is accepted, and covers no Pod.
        why: That was the meaning in `policy/v1beta1`. In `policy/v1`, it is the meaning of having no selector at all.
      - text: It is accepted, and covers every Pod in the cluster.
        why: A PodDisruptionBudget applies only in its own namespace.
      - text: It is refused, because the selector is empty.
        why: An empty selector is valid, which is why this change is easy to miss.
    explanation: A dry run finds fields that have moved. It cannot find a field whose meaning has changed.

  - id: dry-run
    kind: command
    prompt: >-
      With `kubectl apply`, make the API server check the manifest `old.yaml` and give its warnings, without storing
      anything.
    commands:
      - kubectl apply -f old.yaml --dry-run=server
      - kubectl apply -f old.yaml --dry-run=server -o yaml
      - kubectl apply -f old.yaml --dry-run=server --warnings-as-errors
    explanation: >-
      `kubectl apply -f old.yaml --dry-run=server`. The request goes through validation and admission like a real one,
      and stops before it is stored.

  - id: after-upgrade
    kind: one
    prompt: >-
      A CronJob was created as `batch/v1beta1` on Kubernetes 1.24. The cluster is upgraded to 1.25, which removes that
      version. What happens to the CronJob?
    options:
      - text: It keeps running, and is served as `batch/v1`.
        correct: true
      - text: It is deleted during the upgrade.
        why: Only the API version is removed. The stored object stays.
      - text: It is suspended until you apply it again as `batch/v1`.
        why: Its controller already uses `batch/v1`, and notices no change.
      - text: It keeps running, and its old manifest can still update it.
        why: Any request in the removed version fails, even for an object that exists.
    explanation: >-
      An object is stored once, and can be read in every served version. An upgrade breaks only the files and programs
      that name the removed version.

  - id: count-refused
    kind: number
    prompt: |
      Five manifests have these versions and kinds, and no other mistakes. How many does Kubernetes 1.34 refuse because of
      their version?

      | `apiVersion` | `kind` |
      |---|---|
      | `autoscaling/v1` | HorizontalPodAutoscaler |
      | `autoscaling/v2beta2` | HorizontalPodAutoscaler |
      | `extensions/v1beta1` | Deployment |
      | `policy/v1` | PodDisruptionBudget |
      | `v1` | Endpoints |
    answer: 2
    unit: manifests
    explanation: >-
      `autoscaling/v2beta2` was removed in 1.26, and Deployments were removed from `extensions/v1beta1` in 1.16.
      `autoscaling/v1` is still served, together with `v2`. Endpoints is deprecated, so it gets a warning, but is
      accepted.
