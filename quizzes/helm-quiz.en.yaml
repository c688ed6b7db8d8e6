format: 1
course: helm
title: "Quiz: Helm"
competencies: [helm]
questions:
  - id: which-version
    kind: output
    prompt: You need the chart that comes with version 7.2 of the application. Which flag selects it?
    output: |
      $ helm search repo tools/cache --versions
      NAME       	CHART VERSION	APP VERSION	DESCRIPTION
      tools/cache	0.4.0        	7.4        	Redis with a password and optional storage
      tools/cache	0.3.0        	7.2        	Redis with a password and optional storage
    options:
      - text: "`--version 0.3.0`"
        correct: true
      - text: "`--version 7.2`"
        why: That asks for version 7.2 of the chart, which does not exist.
      - text: "`--app-version 7.2`"
        why: "`helm install` has no such flag."
      - text: "`--set appVersion=7.2`"
        why: That sets a value. The chart would still be the newest one.
    explanation: >-
      `--version` always means the version of the chart. Find the application's version under APP VERSION, and use the
      CHART VERSION of that row.

  - id: precedence
    kind: number
    prompt: |
      A chart's default `replicaCount` is 1. It is 3 in `common.yaml`, and 5 in `prod.yaml`. What is it after this?

      ```bash
      helm install shop lab/webapp --set replicaCount=4 -f common.yaml -f prod.yaml
      ```
    answer: 4
    unit: replicas
    explanation: >-
      A later file overrides an earlier one. But `--set` overrides every file, wherever it stands in the command.

  - id: keep-values
    kind: several
    prompt: >-
      Release `shop` was installed with `--set service.port=8000`. The chart's default is 80. You run one of these
      commands next. Which of them leave the port at 8000?
    options:
      - text: "`helm upgrade shop lab/webapp`"
        correct: true
        why: When no values are passed at all, Helm keeps the earlier ones.
      - text: "`helm upgrade shop lab/webapp --reuse-values --set replicaCount=2`"
        correct: true
        why: The earlier values are kept, and the new value is added to them.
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
      NAME	NAMESPACE	REVISION	UPDATED                                	STATUS  	CHART     	APP VERSION
      docs	writers  	1       	2026-12-31 08:14:49.378143865 +0000 UTC	deployed	site-0.2.0	1.28
      $ helm uninstall docs
      Error: uninstall: Release not loaded: docs: release: not found
    options:
      - text: "`helm uninstall docs -n writers`"
        correct: true
      - text: "`helm uninstall site -n writers`"
        why: "`site` is the name of the chart. Helm needs the name of the release."
      - text: "`helm uninstall docs -A`"
        why: "`helm uninstall` has no `-A`. The same name could be in use in several namespaces."
      - text: "`kubectl delete deployment docs -n writers`"
        why: That deletes one object. The others stay, and so does Helm's record.
    explanation: A release belongs to a namespace, and every command about the release must use that namespace.

  - id: render
    kind: one
    prompt: A release is not installed. Which command prints its manifests in a form that `kubectl apply` can read?
    options:
      - text: "`helm template shop lab/webapp`"
        correct: true
      - text: "`helm get manifest shop`"
        why: That reads the record of a release that exists.
      - text: "`helm show all lab/webapp`"
        why: That prints the chart's description and default values. It renders nothing.
      - text: "`helm install shop lab/webapp --dry-run`"
        why: That puts lines of status before the manifests.
    explanation: >-
      `helm template` takes the same `--version`, `-f` and `--set` as an install, and only prints the manifests.

  - id: recover-values
    kind: order
    prompt: >-
      An upgrade lost the values of a release. You want to restore the values, and keep the new chart version. Put the
      steps in order.
    items:
      - List the revisions with `helm history`
      - Save the last good revision's values with `helm get values --revision N -o yaml`
      - Run `helm upgrade` with the saved file
      - Confirm that `helm get values` now shows them
    explanation: >-
      Old revisions keep their values, so you can pass those values to a new upgrade. A rollback would also restore the
      old chart version.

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
