topic: probes
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .readinessProbe.httpGet.path = "/health")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ api }}`.
  - >-
    The Pods of `${{ api }}` run but are not ready. The events in `kubectl describe pod` say how the readiness probe
    fails.
  - >-
    The readiness probe of `${{ api }}` asks for `/health`. The application answers at `/healthz`, so correct the path.
reveal: |
  kubectl describe pods -l app=${{ api }}
shows: 'Readiness probe failed.*404'
cause: >-
  The readiness probe of `${{ api }}` asked for `/health`, which does not exist. The Pods never became ready, so the
  Service sent them no requests. Look for the event `Readiness probe failed` with status code 404: the server answered,
  so the port was right and the path was wrong.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/httpGet/path", "value": "/healthz"}]'
shortcut: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/containers/0/readinessProbe"}]'
