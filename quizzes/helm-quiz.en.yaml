format: 1
course: helm
title: "Quiz: Helm"
competencies: [helm]
questions:
  - id: which-version
    kind: output
    prompt: You need the chart that comes with version 2.4.0 of the application. Which flag selects it?
    output: |
      $ helm search repo tools/wiki --versions
      NAME         CHART VERSION   APP VERSION   DESCRIPTION
      tools/wiki   3.1.0           2.5.0         A small wiki
      tools/wiki   3.0.2           2.4.0         A small wiki
      tools/wiki   2.4.0           1.9.1         A small wiki
    options:
      - text: "`--version 3.0.2`"
        correct: true
      - text: "`--version 2.4.0`"
        why: That selects chart 2.4.0, which comes with application 1.9.1.
      - text: "`--app-version 2.4.0`"
        why: "`helm install` has no such flag."
      - text: "`--set appVersion=2.4.0`"
        why: That sets a value. The chart would still be the newest one.
    explanation: "`--version` always means the chart's version. Find the application's in the column beside it."

  - id: precedence
    kind: number
    prompt: |
      A chart's default `replicaCount` is 1. It is 3 in `common.yaml`, and 5 in `prod.yaml`. What is it after this?

      ```bash
      helm install shop lab/webapp --set replicaCount=4 -f common.yaml -f prod.yaml
      ```
    answer: 4
    unit: replicas
    explanation: A later file overrides an earlier one, but `--set` overrides every file, wherever it stands.

  - id: keep-values
    kind: several
    prompt: >-
      Release `shop` was installed with `--set service.port=8000`. The chart's default is 80. Which of these, run next,
      leave the port at 8000?
    options:
      - text: "`helm upgrade shop lab/webapp`"
        correct: true
        why: When no values are passed at all, Helm keeps the earlier ones.
      - text: "`helm upgrade shop lab/webapp --reuse-values --set replicaCount=2`"
        correct: true
        why: The new value is laid over the earlier ones.
      - text: "`helm upgrade shop lab/webapp --set replicaCount=2`"
        why: Once a value is passed, Helm starts again from the chart's defaults.
      - text: "`helm upgrade shop lab/webapp --reset-values`"
        why: That flag asks for the chart's defaults.
    explanation: When you pass any value to an upgrade, pass all of them, or add `--reuse-values`.

  - id: revision-after-rollback
    kind: number
    prompt: >-
      You install release `shop` and upgrade it three times. Then `helm rollback shop 2` succeeds. Which revision does
      `helm list` show?
    answer: 5
    explanation: >-
      The install is revision 1, and the upgrades are 2, 3 and 4. A rollback adds revision 5, with the chart and the
      values of revision 2.

  - id: not-found
    kind: output
    prompt: The current namespace is `default`. What removes this release?
    output: |
      $ helm list -A
      NAME   NAMESPACE   REVISION   STATUS     CHART        APP VERSION
      docs   writers     2          deployed   site-0.2.0   1.28
      $ helm uninstall docs
      Error: uninstall: Release not loaded: docs: release: not found
    options:
      - text: "`helm uninstall docs -n writers`"
        correct: true
      - text: "`helm uninstall site -n writers`"
        why: "`site` is the chart. Helm wants the release's name."
      - text: "`helm uninstall docs -A`"
        why: "`helm uninstall` has no `-A`. The same name could be in use in several namespaces."
      - text: "`kubectl delete deployment docs -n writers`"
        why: That deletes one object. The others stay, and so does Helm's record.
    explanation: A release belongs to a namespace, and every command about it must be run against that namespace.

  - id: render
    kind: one
    prompt: Which command prints the manifests of a release that is not installed, ready for `kubectl apply`?
    options:
      - text: "`helm template shop lab/webapp`"
        correct: true
      - text: "`helm get manifest shop`"
        why: That reads the record of a release that exists.
      - text: "`helm show all lab/webapp`"
        why: That prints the chart's description and default values. It renders nothing.
      - text: "`helm install shop lab/webapp --dry-run`"
        why: That puts lines of status before the manifests.
    explanation: "`helm template` takes the same `--version`, `-f` and `--set` as an install, and only prints."

  - id: recover-values
    kind: order
    prompt: An upgrade lost a release's values. You want them back, on the new chart. Put the steps in order.
    items:
      - List the revisions with `helm history`
      - Save the last good revision's values with `helm get values --revision N -o yaml`
      - Run `helm upgrade` with the saved file
      - Confirm that `helm get values` now shows them
    explanation: >-
      Old revisions keep their values, so you can pass them to a new upgrade. A rollback would bring back the old chart
      as well.

  - id: release-records
    kind: command
    prompt: >-
      Helm keeps each revision in a Secret with the label `owner=helm`. With kubectl, list just those Secrets in
      namespace `retail`.
    commands:
      - kubectl get secrets -n retail -l owner=helm
    explanation: >-
      `kubectl get secrets -n retail -l owner=helm`. They have names such as `sh.helm.release.v1.shop.v3`. Anyone who
      may read them can read the release's values, passwords included.
