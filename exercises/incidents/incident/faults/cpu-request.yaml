topic: scheduling
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .resources.requests.cpu = "500")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ api }}`.
  - >-
    The Pods of `${{ api }}` are Pending. The scheduler gives its reason in their events.
  - >-
    `${{ api }}` requests `500` CPUs, where `500m` was meant. It needs even less: set the request to `10m`.
reveal: |
  kubectl describe pods -l app=${{ api }}
shows: 'Insufficient cpu'
cause: >-
  `${{ api }}` had a CPU request of `500`. Without the `m`, that means 500 whole CPUs, and no node has so many. Look for
  the event `FailedScheduling` with `Insufficient cpu`, and then at the container's `Requests`.
fix: |
  kubectl set resources deployment ${{ api }} --requests=cpu=10m
