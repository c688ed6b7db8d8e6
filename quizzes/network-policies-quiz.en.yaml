format: 1
course: network-policies
title: "Quiz: network policies"
competencies: [network-policies]
questions:
  - id: not-selected
    kind: one
    prompt: >-
      A namespace has one NetworkPolicy. It selects `app=db`, has the type `Ingress`, and allows Pods labelled
      `app=api`. Who can connect to a Pod labelled `app=cache` in that namespace?
    options:
      - text: Any Pod in the cluster
        correct: true
      - text: Only Pods labelled `app=api`
        why: That rule is about connections to the Pods that the policy selects.
      - text: Only Pods in the same namespace
        why: Namespaces do not block traffic. Only a policy does.
      - text: No Pod, until a policy allows it
        why: That would need a policy that selects the cache Pod, such as one with an empty `podSelector`.
    explanation: >-
      A Pod is isolated only by a policy that selects it. No policy selects the cache, so it accepts everything.

  - id: two-items
    kind: several
    prompt: |
      A policy in namespace `shop` has this one rule. Only namespace `ops` has the label `team=ops`. Which Pods does
      the rule allow to connect?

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
        why: The first item allows every Pod in `ops`.
      - text: "`app=backup` in `ops`"
        correct: true
        why: The first item does not look at a Pod's labels.
      - text: "`app=probe` in `shop`"
        correct: true
        why: The second item allows it, because it is in the policy's own namespace.
      - text: "`app=probe` in `test`"
        why: A `podSelector` with no `namespaceSelector` selects only Pods in the policy's own namespace.
      - text: "`app=backup` in `shop`"
        why: It matches neither item.
    explanation: >-
      Two dashes make two list items, and a Pod needs to match only one. Without the second dash, a Pod would have to
      match both selectors, and only `app=probe` in `ops` could connect.

  - id: add-up
    kind: one
    prompt: >-
      Two policies of type `Ingress` select the same Pod. The older has `ingress: [{}]`. The newer has no rules. What
      does the Pod accept?
    options:
      - text: Everything, because one of them allows it
        correct: true
      - text: Nothing, because the newer policy is the one that counts
        why: Policies have no order, by age or by name.
      - text: Nothing, because a denial overrides a permission
        why: A policy with no rules isolates the Pod, but it cannot deny what another policy allows.
      - text: Nothing, because neither of them names a source
        why: A rule that names no source allows every source.
    explanation: >-
      `[{}]` is one rule with no conditions, so it matches everything. The permissions of all policies are added
      together. So you must change or delete a policy that allows too much.

  - id: no-dns
    kind: output
    prompt: >-
      Pod `job` has just been given an egress policy, whose one rule allows connections to the Pods of Service `queue`.
      The first command gets the address of that Service. What is missing?
    output: |
      $ address=$(kubectl get service queue -o jsonpath='{.spec.clusterIP}')
      $ kubectl exec job -- wget -qO- http://$address/
      ok
      $ kubectl exec job -- wget -qO- http://queue/
      wget: bad address 'queue'
      command terminated with exit code 1
    options:
      - text: An egress rule for port 53
        correct: true
      - text: An ingress rule for the replies from `queue`
        why: Replies need no rule, as the first request shows.
      - text: An `ipBlock` for the Service's address
        why: The address already works. Only the name fails.
      - text: An ingress rule on the Pods of `queue`
        why: They accepted the first request, from the same Pod.
    explanation: >-
      A name lookup is an outgoing connection like any other. Allow port 53 to the cluster's DNS server, over UDP and
      TCP.

  - id: which-port
    kind: number
    prompt: >-
      Clients call Service `api` on port 80. Its `targetPort` is 8443, and its `nodePort` is 30443. You are writing an
      ingress rule for its Pods. Which number belongs under `ports`?
    answer: 8443
    explanation: >-
      A policy applies to Pods, and knows nothing about Services. When a connection reaches the Pod, its port has
      already been changed to the `targetPort`.

  - id: both-ends
    kind: output
    prompt: >-
      These are the only policies in the namespace. Pod `web`, labelled `app=web`, times out when it connects to the
      address of a Pod labelled `app=api`, on port 8080. What must you add to allow this connection?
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
      The second policy isolates every Pod in both directions. The first allows the connection into `api`, but no policy
      allows it out of `web`.

  - id: label
    kind: command
    prompt: >-
      A policy that you may not change allows connections from Pods labelled `access=db`. Pod `report`, in namespace
      `audit`, belongs to no Deployment and is labelled `access=none`. `audit` is not your current namespace. Give the
      Pod access, with one `kubectl label` command.
    commands:
      - kubectl label pod report access=db --overwrite -n audit
    explanation: >-
      `kubectl label pod report access=db --overwrite -n audit`. Without `--overwrite`, kubectl refuses to change a
      label that has a value. The Pod needs no restart: policies follow labels as they change.
