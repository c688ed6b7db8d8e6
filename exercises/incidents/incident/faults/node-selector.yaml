topic: scheduling
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ hours }}").spec.template.spec;
    .nodeSelector = {"pool": "legacy"})
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ hours }}`.
  - >-
    The Pod of `${{ hours }}` is Pending. The scheduler gives its reason in the Pod's events.
  - >-
    `${{ hours }}` has a `nodeSelector` for `pool=legacy`, and no node has that label. Remove the selector.
reveal: |
  kubectl describe pods -l app=${{ hours }}
  kubectl get nodes --show-labels
shows: 'didn''t match Pod''s node affinity/selector'
cause: >-
  `${{ hours }}` had a `nodeSelector` for a pool of nodes that this cluster does not have, so no node was allowed to run
  its Pod. Look for the event `FailedScheduling` with `didn't match Pod's node affinity/selector`, and compare
  `Node-Selectors` with the node's labels.
fix: |
  kubectl patch deployment ${{ hours }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/nodeSelector"}]'
