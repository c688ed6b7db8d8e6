format: 1
course: auth-admission
title: "Quiz: authentication, authorization and admission"
competencies: [auth-admission]
questions:
  - id: gates
    kind: order
    prompt: A request to create a Pod passes these stages. Put them in order.
    items:
      - Authentication
      - Authorization
      - Mutating admission
      - Validating admission
      - Storage in etcd
    explanation: >-
      The API server must know who is asking before it can decide what they may do. Validating admission comes after
      mutating admission, so that it checks the object as it will be stored.

  - id: bind
    kind: command
    prompt: >-
      In the current namespace, create a RoleBinding named `support-reads` that gives the Role `reader` to the user
      `support`.
    commands:
      - kubectl create rolebinding support-reads --role=reader --user=support
    explanation: >-
      `kubectl create rolebinding support-reads --role=reader --user=support`. A ServiceAccount would be given as
      `--serviceaccount=NAMESPACE:NAME`.

  - id: api-group
    kind: output
    prompt: >-
      A Role with the one rule `{apiGroups: [""], resources: [cronjobs], verbs: [list]}` is bound to user `support` in
      namespace `shop`. Which change fixes this error?
    output: |
      $ kubectl get cronjobs -n shop --as=support
      Error from server (Forbidden): cronjobs.batch is forbidden: User "support" cannot list resource "cronjobs" in API group "batch" in the namespace "shop"
    options:
      - text: Set `apiGroups` to `[batch]`.
        correct: true
      - text: Set `apiGroups` to `[batch/v1]`.
        why: A rule names a group, with no version.
      - text: Set `resources` to `[cronjobs.batch]`.
        why: kubectl accepts that spelling, but a rule does not. In a rule, the group has its own field.
      - text: Add `get` to the verbs.
        why: With no name, `kubectl get` makes a `list` request, as the error says.
    explanation: The empty string is the core group, and not a wildcard. The error names the group that is needed.

  - id: cluster-role-in-a-namespace
    kind: one
    prompt: >-
      A ClusterRole allows listing Pods and nodes. A RoleBinding in namespace `shop` gives it to a user who has no other
      roles. What can the user list?
    options:
      - text: Pods in `shop`, and no nodes.
        correct: true
      - text: Pods in `shop`, and all nodes.
        why: Nodes are in no namespace, so only a ClusterRoleBinding can grant them.
      - text: Pods in every namespace, and all nodes.
        why: That would need a ClusterRoleBinding.
      - text: Nothing, because a RoleBinding cannot refer to a ClusterRole.
        why: It can. That is how one role is reused in many namespaces.
    explanation: The binding decides where a role's rules apply. A RoleBinding grants access only in its own namespace.

  - id: what-a-rule-allows
    kind: several
    prompt: >-
      A user's only rule is `{apiGroups: [""], resources: [pods], verbs: [get, list]}`. Pod `web` is running in the
      Role's namespace. Which commands succeed there?
    options:
      - text: "`kubectl get pods`"
        correct: true
        why: It needs the verb `list`.
      - text: "`kubectl get pod web -o yaml`"
        correct: true
        why: It needs the verb `get`.
      - text: "`kubectl logs web`"
        why: It needs `get` on the subresource `pods/log`.
      - text: "`kubectl exec web -- date`"
        why: It needs access to the subresource `pods/exec`.
      - text: "`kubectl label pod web tier=front`"
        why: It needs `patch`.
    explanation: A rule allows only the verbs that it lists. It does not cover the subresources of a resource.

  - id: switch-context
    kind: command
    prompt: Make the existing context `staging` the current one in your kubeconfig.
    commands:
      - kubectl config use-context staging
      - kubectl config set current-context staging
    explanation: >-
      `kubectl config use-context staging`. The similar `set-context` creates or changes a context, and does not
      switch to it.

  - id: unauthorized
    kind: output
    prompt: This command worked yesterday. What is the likely cause?
    output: |
      $ kubectl get pods
      error: You must be logged in to the server (Unauthorized)
    options:
      - text: The token in the kubeconfig has expired.
        correct: true
      - text: The user's RoleBinding was deleted.
        why: The server would still know the user, and would answer Forbidden.
      - text: An admission policy now refuses the request.
        why: Admission does not check requests that only read.
      - text: The context's namespace was deleted.
        why: Authentication does not depend on a namespace.
    explanation: >-
      Despite its name, Unauthorized (401) means that authentication failed. RBAC refuses with Forbidden (403).

  - id: pods-refused
    kind: one
    prompt: >-
      An admission policy denies Pods that do not have the label `team`. It matches no other kind. You apply a new
      Deployment whose Pod template does not have that label. What happens?
    options:
      - text: The Deployment is created, no Pods appear, and its ReplicaSet's events give the reason.
        correct: true
      - text: "`kubectl apply` fails with the policy's message."
        why: The request is for a Deployment, which this policy does not match.
      - text: The Pods are created, and stay Pending.
        why: A Pod that admission refuses is never stored.
      - text: The Pods run, because admission does not apply to controllers.
        why: A controller's requests pass through admission too.
    explanation: >-
      The ReplicaSet controller sends the requests that create Pods, so it receives the errors. It records them as
      `FailedCreate` events.
