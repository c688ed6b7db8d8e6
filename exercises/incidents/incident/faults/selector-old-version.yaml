topic: selectors
affects: [api-service]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ api }}");
    .spec.selector.version = "v1")
hints:
  - >-
    Ready Pods are not enough: a request must also reach them. Follow the way to `${{ api }}` through its Service.
  - >-
    Service `${{ api }}` has no endpoints. Compare its selector with `kubectl get pods --show-labels`.
  - >-
    Service `${{ api }}` selects `version=v1`, and the Pods have `version=v2`. Correct that label in the selector, or
    remove it.
reveal: |
  kubectl describe service ${{ api }}
  kubectl get pods -l app=${{ api }} --show-labels
shows: 'Selector:.*version=v1'
cause: >-
  Service `${{ api }}` still selected `version=v1`, but its Pods had moved on to `version=v2`. A Pod must have every
  label of the selector, so the Service had no endpoints. Look for the empty line `Endpoints`, and compare `Selector`
  with the Pods' labels.
fix: |
  kubectl patch service ${{ api }} --type=json --patch '[
    {"op": "remove", "path": "/spec/selector/version"}]'
