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
      `kubectl set serviceaccount deployment exporter reports`. It writes `serviceAccountName` into the pod template,
      which starts a rollout. It does not check that the account exists.

  - id: issue-token
    kind: command
    prompt: Print a new token for ServiceAccount `deployer` in namespace `ci`. It must last 20 minutes.
    commands:
      - kubectl create token deployer -n ci --duration=20m
    explanation: >-
      `kubectl create token deployer -n ci --duration=20m`. Without `--duration` it would last an hour. No Secret is
      made, so you cannot look the token up later.

  - id: forbidden
    kind: output
    prompt: >-
      A Role that allows listing pods is bound to ServiceAccount `watcher` in namespace `shop`. What is the right cure
      for this error?
    output: |
      $ kubectl logs deployment/watcher -n shop
      pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "pods"
      in API group "" in the namespace "shop"
    options:
      - text: "Set `serviceAccountName: watcher` in the pod template."
        correct: true
      - text: "Set `automountServiceAccountToken: true` in the pod template."
        why: The API named an account, so the pod has a token and sent it.
      - text: Add the verb `watch` to the Role.
        why: The refused verb is `list`, and the Role is not bound to the account that called.
      - text: Restart the Deployment, so that it gets a fresh token.
        why: A stale token gets 401. The new pod would run as `default` too.
    explanation: >-
      The caller is `default` in namespace `shop`. A Deployment does not take an account just because the two have the
      same name.

  - id: automount
    kind: several
    prompt: Which of these new pods get an API token mounted? The values are those of `automountServiceAccountToken`.
    options:
      - text: Neither the pod nor its account sets it.
        correct: true
        why: Mounting is the default.
      - text: The account says `false`, and the pod says `true`.
        correct: true
        why: The pod's setting wins.
      - text: The account says `true`, and the pod says `false`.
        why: The pod's setting wins.
      - text: The account says `false`, and the pod does not set it.
        why: A pod that says nothing follows its account.
    explanation: The pod's setting is used if it has one, and then the account's. With neither, the token is mounted.

  - id: missing-account
    kind: one
    prompt: You create a Deployment whose template names a ServiceAccount that does not exist. What happens?
    options:
      - text: The Deployment is created, but no pod is.
        correct: true
      - text: The API refuses the Deployment.
        why: The account is looked up when a pod is created, and not for a template.
      - text: Its pods are created, and run as `default`.
        why: "`default` is used only when no account is named."
      - text: Its pods are created, and stay `Pending`.
        why: They are refused at admission, so they never exist.
    explanation: >-
      The ReplicaSet gets a `FailedCreate` event, and keeps trying. Once the account exists, a later try succeeds.

  - id: shortest
    kind: number
    prompt: What is the smallest `expirationSeconds` that a projected `serviceAccountToken` may have?
    answer: 600
    unit: seconds
    explanation: >-
      Ten minutes. The default is an hour. The kubelet renews the token once 80% of its life has passed, or after a day.

  - id: audience
    kind: one
    prompt: >-
      A pod has a fresh projected token with the audience `archive`, which is not one of the API server's. Its account
      may list pods. What happens when it sends that token to the API, to list pods?
    options:
      - text: It gets `401 Unauthorized`.
        correct: true
      - text: It gets `403 Forbidden`.
        why: That answer is for a caller who has been identified. This token is rejected before that.
      - text: It gets the list.
        why: The account's permissions count only once the token has been accepted.
      - text: It gets only the pods that are labelled `archive`.
        why: An audience names who may accept the token. It filters nothing.
    explanation: >-
      The API accepts only tokens that were issued for it. So the service `archive` cannot use the tokens that it
      receives to act as their owners in the cluster.

  - id: pull-secrets
    kind: one
    prompt: >-
      You add Secret `mirror` to the `imagePullSecrets` of ServiceAccount `web`. Which pods of that account get it?
    options:
      - text: New pods that name no pull Secret of their own.
        correct: true
      - text: All new pods, in addition to any pull Secrets that they name.
        why: The lists are not merged. A pod that has its own gets nothing from the account.
      - text: All pods, including those that are now in `ImagePullBackOff`.
        why: The list is copied when a pod is created, so existing pods must be replaced.
      - text: Only pods that have the account's token mounted.
        why: The kubelet pulls images, and does not use the mounted token to find pull Secrets.
    explanation: >-
      Admission copies the account's list into a new pod whose own list is empty. You can see it afterwards in the pod's
      `spec.imagePullSecrets`.
