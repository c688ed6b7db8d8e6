topic: rbac
affects: [binding]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "RoleBinding" and .metadata.name == "read-hours");
    .subjects[0].namespace = "default")
hints:
  - >-
    `${{ hours }}` gets the opening hours from the Kubernetes API. Read its log to see how that goes.
  - >-
    The API server refuses `${{ hours }}`, and names the account that asked. Is exactly that account a subject of the
    RoleBinding?
  - >-
    RoleBinding `read-hours` names a ServiceAccount in namespace `default`. Change the subject's namespace to
    `${{ namespace }}`.
reveal: |
  kubectl describe rolebinding read-hours
shows: 'hours-reader +default'
cause: >-
  RoleBinding `read-hours` gave the Role to `hours-reader` in namespace `default`. That is a different account from
  `hours-reader` in `${{ namespace }}`, and Kubernetes does not check that a subject exists. Look at the column
  `Namespace` under `Subjects`.
fix: |
  kubectl patch rolebinding read-hours --type=json --patch '[
    {"op": "replace", "path": "/subjects/0/namespace", "value": "${{ namespace }}"}]'
