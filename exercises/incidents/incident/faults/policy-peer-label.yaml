topic: policies
affects: [db-policy]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "NetworkPolicy" and .metadata.name == "${{ db }}");
    .spec.ingress[0].from[0].podSelector.matchLabels.app = "backend")
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    Connections to `${{ db }}` time out, although its Service has an endpoint. Which Pods does its NetworkPolicy admit?
  - >-
    NetworkPolicy `${{ db }}` admits Pods with `app=backend`, and no Pod has that label. Make it admit `app=${{ api }}`.
reveal: |
  kubectl describe networkpolicy ${{ db }}
  kubectl get pods --show-labels
shows: 'PodSelector: app=backend'
cause: >-
  NetworkPolicy `${{ db }}` admitted Pods with the label `app=backend`. The Pods of `${{ api }}` have `tier=backend` and
  `app=${{ api }}`, so their packets were dropped and each connection timed out. Compare the `PodSelector` under `From`
  with the labels of the client's Pods.
fix: |
  kubectl patch networkpolicy ${{ db }} --type=json --patch '[
    {"op": "replace", "path": "/spec/ingress/0/from/0/podSelector/matchLabels/app", "value": "${{ api }}"}]'
shortcut: |
  kubectl delete networkpolicies --all
