topic: probes
affects: [web]
complaint: Again and again, your shop does not open.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ web }}").spec.template.spec.containers[0];
    .livenessProbe.httpGet.port = 80 |
    .livenessProbe.periodSeconds = 1)
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ web }}`.
  - >-
    The container of `${{ web }}` is restarted, but its log shows no crash. The Pod's events say who stops it.
  - >-
    The liveness probe of `${{ web }}` uses port 80, which is the Service's port. Change it to the container's port,
    `http`.
reveal: |
  kubectl describe pods -l app=${{ web }}
shows: 'failed liveness probe'
cause: >-
  The liveness probe of `${{ web }}` used the Service's port, 80. A probe goes straight to the Pod, where nothing
  listens on that port, so the kubelet kept restarting a healthy container. Look for the event `Liveness probe failed`
  with `connection refused`, followed by `Killing`.
fix: |
  kubectl patch deployment ${{ web }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/livenessProbe/httpGet/port", "value": "http"}]'
shortcut: |
  kubectl patch deployment ${{ web }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/livenessProbe/failureThreshold", "value": 100000}]'
