format: 1
course: network-policies
title: "Quiz: network policies"
competencies: [network-policies]
questions:
  - id: not-selected
    kind: one
    prompt: >-
      A namespace has one NetworkPolicy. It selects `app=db`, has the type `Ingress`, and allows pods labelled `app=api`.
      Who can connect to a pod labelled `app=cache` in that namespace?
    options:
      - text: Any pod in the cluster
        correct: true
      - text: Only pods labelled `app=api`
        why: That rule is about connections to the pods that the policy selects.
      - text: Only pods in the same namespace
        why: A namespace is no barrier to traffic until a policy makes it one.
      - text: No pod, until a policy allows it
        why: That would take a policy that selects the cache, such as one with an empty `podSelector`.
    explanation: >-
      A pod is isolated only by a policy that selects it. No policy selects the cache, so it accepts everything.

  - id: two-items
    kind: several
    prompt: |
      A policy in namespace `shop` has this one rule. Only namespace `ops` has the label `team=ops`. Which pods does
      the rule admit?

      ```yaml
      ingress:
        - from:
            - namespaceSelector:
                matchLabels: {team: ops}
            - podSelector:
                matchLabels: {app: probe}
      ```
    options:
      - text: "`app=probe` in `ops`"
        correct: true
        why: The first item admits every pod of `ops`.
      - text: "`app=backup` in `ops`"
        correct: true
        why: The first item does not look at a pod's labels.
      - text: "`app=probe` in `shop`"
        correct: true
        why: The second item admits it, in the policy's own namespace.
      - text: "`app=probe` in `test`"
        why: A `podSelector` that stands alone does not reach beyond the policy's namespace.
      - text: "`app=backup` in `shop`"
        why: It matches neither item.
    explanation: >-
      Two dashes make two items, and either is enough. Without the second dash, both selectors would have to hold, and
      only `app=probe` in `ops` would get in.

  - id: add-up
    kind: one
    prompt: >-
      Two policies of type `Ingress` select the same pod. The older has `ingress: [{}]`. The newer has no rules. What does
      the pod accept?
    options:
      - text: Everything, because one of them allows it
        correct: true
      - text: Nothing, because the newer policy is the one that counts
        why: Policies have no order, by age or by name.
      - text: Nothing, because a denial beats a permission
        why: A policy with no rules isolates the pod, but denies nothing that another allows.
      - text: Nothing, because neither of them names a source
        why: A rule that names no source admits every source.
    explanation: >-
      `[{}]` is one rule with no conditions, which matches everything. What policies allow is added together, so a
      policy that is too wide has to be changed or deleted.

  - id: no-dns
    kind: output
    prompt: >-
      Pod `job` has just been given an egress policy, whose one rule allows the pods behind Service `queue`. The address
      below is that Service's. What is missing?
    output: |
      $ kubectl exec job -- wget -qO- http://10.96.7.40/
      ok
      $ kubectl exec job -- wget -qO- http://queue/
      wget: bad address 'queue'
    options:
      - text: An egress rule for port 53
        correct: true
      - text: An ingress rule for the replies from `queue`
        why: Replies need no rule, as the first command shows.
      - text: An `ipBlock` for the Service's address
        why: The address works already. It is the name that fails.
      - text: An ingress rule on the pods of `queue`
        why: They accepted the first request, from the same pod.
    explanation: >-
      Looking a name up is an outgoing connection like any other. Allow port 53 to the cluster's DNS, over UDP and TCP.

  - id: which-port
    kind: number
    prompt: >-
      Clients call Service `api` on port 80. Its `targetPort` is 8443, and its `nodePort` is 30443. You are writing an
      ingress rule for its pods. Which number belongs under `ports`?
    answer: 8443
    explanation: >-
      A policy knows pods, and not Services. By the time that a connection reaches the pod, its port has been changed to
      the target port.

  - id: both-ends
    kind: output
    prompt: >-
      These are the only policies in the namespace. Pod `web`, labelled `app=web`, times out when it calls the address of
      a pod labelled `app=api`, on port 8080. Which addition lets it through?
    output: |
      $ kubectl get networkpolicies -o json | jq -c '.items[].spec'
      {"ingress":[{"from":[{"podSelector":{"matchLabels":{"app":"web"}}}]}],"podSelector":{"matchLabels":{"app":"api"}},"policyTypes":["Ingress"]}
      {"podSelector":{},"policyTypes":["Ingress","Egress"]}
    options:
      - text: An egress rule for `web`, to `api`
        correct: true
      - text: An egress rule for `api`, to `web`
        why: Replies to an allowed connection need no rule.
      - text: An ingress rule for `web`, from `api`
        why: That would be for connections that `api` opens.
      - text: Port 8080 in the ingress rule of `api`
        why: A rule with no ports allows all of them already.
    explanation: >-
      The second policy isolates every pod in both directions. The first lets the connection into `api`, but nothing
      lets it out of `web`.

  - id: label
    kind: command
    prompt: >-
      A policy that you may not change admits pods labelled `access=db`. Pod `report`, in namespace `audit`, has no owner
      and is labelled `access=none`. Your current namespace is another one. Let it in, with one `kubectl label` command.
    commands:
      - kubectl label pod report access=db --overwrite -n audit
    explanation: >-
      `kubectl label pod report access=db --overwrite -n audit`. Without `--overwrite`, kubectl refuses to change a label
      that has a value. The pod needs no restart: policies follow labels as they change.
