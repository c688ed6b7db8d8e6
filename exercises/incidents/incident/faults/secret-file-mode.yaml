topic: volumes
affects: [api]
complaint: I cannot pay for my order.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec;
    .volumes[2].secret.defaultMode = 256)
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    `${{ api }}` may not read its payment key. In its container, compare the output of `id` with that of `ls -lL
    /etc/payment`.
  - >-
    The volume `payment` of `${{ api }}` has the mode 0400, so only root can read the file. Give the Pod `fsGroup:
    1000`, or make the mode 0444.
reveal: |
  curl -s -m 5 http://${{ web }}.${{ namespace }}/checkout
  kubectl logs -l app=${{ api }}
  kubectl exec deployment/${{ api }} -- ls -lL /etc/payment
shows: 'Permission denied'
cause: >-
  The Secret volume of `${{ api }}` had `defaultMode: 0400`. Its files belong to root, and the application runs as user
  1000, so it could not read the payment key. With `fsGroup`, the files also become readable for that group. Look for
  `Permission denied` in the log, and for `-r--------` in the listing.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "add", "path": "/spec/template/spec/securityContext/fsGroup", "value": 1000}]'
shortcut: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/securityContext", "value": {"runAsUser": 0}}]'
