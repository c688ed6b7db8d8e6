format: 1
course: service-accounts
title: "Quiz: ServiceAccounts"
competencies: [service-accounts]
questions:
  - id: set-account
    kind: command
    prompt: >-
      With one `kubectl set` command, make Deployment `exporter` run as ServiceAccount `reports`. Both are in the
      current namespace.
    commands:
      - kubectl set serviceaccount deployment exporter reports
    explanation: >-
      `kubectl set serviceaccount deployment exporter reports`. It writes `serviceAccountName` into the Pod template,
      which starts a rollout. It does not check that the account exists.

  - id: issue-token
    kind: command
    prompt: Print a new token for ServiceAccount `deployer` in namespace `ci`. It must be valid for 20 minutes.
    commands:
      - kubectl create token deployer -n ci --duration=20m
    explanation: >-
      `kubectl create token deployer -n ci --duration=20m`. Without `--duration`, it would be valid for one hour. No
      Secret is created, so you cannot look the token up later.

  - id: forbidden
    kind: output
    prompt: >-
      A Role that allows listing Pods is bound to ServiceAccount `watcher` in namespace `shop`. What is the right fix
      for this error?
    output: |
      $ kubectl logs deployment/watcher -n shop | jq -r .message
      pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods" in API group "" in the namespace "shop"
    options:
      - text: "Set `serviceAccountName: watcher` in the Pod template."
        correct: true
      - text: "Set `automountServiceAccountToken: true` in the Pod template."
        why: The message names an account, so the Pod has a token and sent it.
      - text: Add the verb `watch` to the Role.
        why: The refused verb is `list`, and the Role is not bound to the account that called.
      - text: Restart the Deployment, so that it gets a fresh token.
        why: An expired token gets 401, not this message. The new Pod would also run as `default`.
    explanation: >-
      The caller is the account `default` in namespace `shop`. A Deployment does not use an account just because the two
      have the same name.

  - id: automount
    kind: several
    prompt: >-
      `automountServiceAccountToken` can be set in a Pod and in its ServiceAccount. In which cases does a new Pod get an
      API token?
    options:
      - text: Neither the Pod nor its account sets it.
        correct: true
        why: Mounting is the default.
      - text: The account says `false`, and the Pod says `true`.
        correct: true
        why: The Pod's setting overrides the account's.
      - text: The account says `true`, and the Pod says `false`.
        why: The Pod's setting overrides the account's.
      - text: The account says `false`, and the Pod does not set it.
        why: If the Pod does not set the field, the account's value is used.
    explanation: >-
      The Pod's setting is used if it has one. If not, the account's is used. If neither has one, the token is mounted.

  - id: missing-account
    kind: one
    prompt: You create a Deployment whose Pod template names a ServiceAccount that does not exist. What happens?
    options:
      - text: The Deployment is created, but no Pod is.
        correct: true
      - text: The API refuses the Deployment.
        why: The API checks the account when a Pod is created. It does not check a Pod template.
      - text: Its Pods are created, and run as `default`.
        why: "`default` is used only when no account is named."
      - text: Its Pods are created, and stay `Pending`.
        why: The API refuses to create them, so they never exist.
    explanation: >-
      The ReplicaSet gets a `FailedCreate` event, and keeps trying. Once the account exists, a later try succeeds.

  - id: shortest
    kind: number
    prompt: What is the smallest `expirationSeconds` that a projected `serviceAccountToken` may have?
    answer: 600
    unit: seconds
    explanation: >-
      The minimum is ten minutes, and the default is one hour. The kubelet renews the token when 80% of its lifetime has
      passed, or after one day.

  - id: audience
    kind: one
    prompt: >-
      A Pod has a new projected token with the audience `archive`. That is not an audience of the API server. The Pod's
      account may list Pods. The Pod sends this token to the API, to list Pods. What happens?
    options:
      - text: It gets `401 Unauthorized`.
        correct: true
      - text: It gets `403 Forbidden`.
        why: That answer is for a caller whom the API has identified. This token is rejected before that.
      - text: It gets the list.
        why: The account's permissions count only once the token has been accepted.
      - text: It gets only the Pods that are labelled `archive`.
        why: An audience names the service that may accept the token. It does not filter results.
    explanation: >-
      The API accepts only tokens that were issued for it. So the service `archive` cannot use the tokens that it
      receives to call the API as those Pods.

  - id: pull-secrets
    kind: one
    prompt: >-
      You add Secret `mirror` to the `imagePullSecrets` of ServiceAccount `web`. Which Pods of that account get it?
    options:
      - text: New Pods that name no pull Secret of their own.
        correct: true
      - text: All new Pods, in addition to any pull Secrets that they name.
        why: The lists are not merged. A Pod that has its own list gets nothing from the account.
      - text: All Pods, including those that are now in `ImagePullBackOff`.
        why: The list is copied when a Pod is created, so existing Pods must be replaced.
      - text: Only Pods that have the account's token mounted.
        why: The kubelet pulls images, and does not use the mounted token to find pull Secrets.
    explanation: >-
      The API server copies the account's list into a new Pod whose own list is empty. You can see it afterwards in the
      Pod's `spec.imagePullSecrets`.
