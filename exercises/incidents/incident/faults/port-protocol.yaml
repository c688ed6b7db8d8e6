topic: ports
affects: [db-service]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ db }}");
    .spec.ports[0].protocol = "UDP")
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    `${{ api }}` cannot connect to `${{ db }}`. Read the whole column `PORT(S)` in `kubectl get services`.
  - >-
    The port of Service `${{ db }}` has the protocol UDP. Redis uses TCP, so change the protocol.
reveal: |
  kubectl get service ${{ db }}
shows: '6379/UDP'
cause: >-
  Service `${{ db }}` offered port 6379 for UDP, and Redis uses TCP. A Service forwards only the protocol that its port
  names. Look for `6379/UDP` in the column `PORT(S)`.
fix: |
  kubectl patch service ${{ db }} --type=json --patch '[
    {"op": "replace", "path": "/spec/ports/0/protocol", "value": "TCP"}]'
