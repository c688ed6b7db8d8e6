topic: rbac
affects: [role]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Role" and .metadata.name == "read-hours");
    .rules[0].verbs = ["list", "watch"])
hints:
  - >-
    `${{ hours }}` gets the opening hours from the Kubernetes API. Read its log to see how that goes.
  - >-
    The API server refuses `${{ hours }}`. Compare the verb in its answer with `kubectl describe role read-hours`.
  - >-
    Role `read-hours` allows `list` and `watch`. Reading one object by its name needs `get`.
reveal: |
  kubectl logs deployment/${{ hours }} --tail=3
  kubectl describe role read-hours
shows: '(?s)cannot get resource.*\[list watch\]'
cause: >-
  Role `read-hours` allowed `list` and `watch`, but not `get`. No verb includes another, and reading one object by its
  name is a `get`. Look for `cannot get resource` in the log, and compare it with the column `Verbs`.
fix: |
  kubectl patch role read-hours --type=json --patch '[
    {"op": "replace", "path": "/rules/0/verbs", "value": ["get"]}]'
shortcut: |
  kubectl create clusterrolebinding hours --clusterrole=cluster-admin --serviceaccount=${{ namespace }}:hours-reader
