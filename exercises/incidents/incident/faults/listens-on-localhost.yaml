topic: ports
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .env += [{"name": "LISTEN_ADDRESS", "value": "127.0.0.1"}])
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ api }}`.
  - >-
    The probes of `${{ api }}` get `connection refused`, although their port is right. Read the first line of its log.
  - >-
    `${{ api }}` listens only on 127.0.0.1. Remove the variable `LISTEN_ADDRESS`, or set it to `0.0.0.0`.
reveal: |
  kubectl logs -l app=${{ api }}
shows: 'Listening on 127\.0\.0\.1'
cause: >-
  `LISTEN_ADDRESS` made `${{ api }}` listen on 127.0.0.1, which can be reached only from inside the same Pod. Probes and
  Services connect to the Pod's IP address, so they were refused. Look for `Listening on 127.0.0.1` in the log.
fix: |
  kubectl set env deployment/${{ api }} LISTEN_ADDRESS-
