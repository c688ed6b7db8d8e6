topic: policies
affects: [api-policy]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "NetworkPolicy" and .metadata.name == "${{ api }}");
    .spec.ingress[0].ports[0].port = 80)
hints:
  - >-
    Request `/products` with curl, and then read the log of `${{ web }}`. It says what happened when it passed the
    request on.
  - >-
    Connections to `${{ api }}` time out, although its Service has endpoints. Compare the ports in the NetworkPolicies
    at both ends.
  - >-
    NetworkPolicy `${{ api }}` allows port 80, which is the Service's port. It must allow the Pods' port,
    ${{ api_port }}.
reveal: |
  kubectl describe networkpolicy ${{ api }}
shows: 'To Port: 80/TCP'
cause: >-
  NetworkPolicy `${{ api }}` allowed port 80, the port of the Service. A policy sees a packet after the Service has
  changed its destination to the Pod's port, ${{ api_port }}, so the packets were dropped. Compare `To Port` with the
  port of the container.
fix: |
  kubectl patch networkpolicy ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/ingress/0/ports/0/port", "value": ${{ api_port }}}]'
