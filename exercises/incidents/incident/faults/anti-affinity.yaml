topic: scheduling
affects: [db, api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}").spec.template.spec;
    .affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution =
      [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "${{ api }}"}}}])
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ db }}`.
  - >-
    The Pod of `${{ db }}` is Pending. The scheduler gives its reason in the Pod's events.
  - >-
    `${{ db }}` has a required `podAntiAffinity` against the Pods of `${{ api }}`, and there is only one node. Remove
    the rule, or make it a preferred one.
reveal: |
  kubectl describe pods -l app=${{ db }}
shows: 'didn''t match pod anti-affinity rules'
cause: >-
  `${{ db }}` had a required anti-affinity rule, which forbade it to share a node with `${{ api }}`. This cluster has
  one node, so the Pod had nowhere to go. A preferred rule separates Pods only where that is possible. Look for the
  event `FailedScheduling` with `didn't match pod anti-affinity rules`.
fix: |
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/affinity"}]'
