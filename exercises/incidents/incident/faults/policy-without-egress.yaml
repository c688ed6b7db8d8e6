topic: policies
affects: [hours-policy]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "NetworkPolicy" and .metadata.name == "${{ hours }}");
    del(.spec.egress))
hints:
  - >-
    `${{ hours }}` gets the opening hours from the Kubernetes API. Read its log to see how that goes.
  - >-
    The connection from `${{ hours }}` to the API server times out. Which outgoing connections do the NetworkPolicies
    allow it?
  - >-
    NetworkPolicy `${{ hours }}` has no egress rule. Add one for TCP ports 443 and 6443, as `README.md` describes.
reveal: |
  kubectl logs deployment/${{ hours }} --tail=3
  kubectl describe networkpolicy ${{ hours }}
shows: '(?s)timed out.*Allowing egress traffic:\s+<none>'
cause: >-
  No NetworkPolicy allowed `${{ hours }}` to connect to the API server, so `default-deny` applied. The API server is a
  destination like any other, and RBAC permissions do not open the network. Look for `timed out` in the log, and for
  `<none>` under `Allowing egress traffic`.
fix: |
  kubectl patch networkpolicy ${{ hours }} --type=json --patch '[
    {"op": "add", "path": "/spec/egress", "value": [{"ports": [{"port": 443}, {"port": 6443}]}]}]'
