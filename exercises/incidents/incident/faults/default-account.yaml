topic: rbac
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ hours }}").spec.template.spec;
    del(.serviceAccountName))
hints:
  - >-
    `${{ hours }}` gets the opening hours from the Kubernetes API. Read its log to see how that goes.
  - >-
    The API server refuses `${{ hours }}`, and names the account that asked. Is it the account that `README.md` names?
  - >-
    The Pod of `${{ hours }}` runs as ServiceAccount `default`. Set `serviceAccountName: hours-reader` in its
    Deployment.
reveal: |
  kubectl logs deployment/${{ hours }} --tail=3
shows: 'serviceaccount:${{ namespace }}:default'
cause: >-
  Deployment `${{ hours }}` had no `serviceAccountName`, so its Pod ran as `default`, which has no permissions. The Role
  and the RoleBinding were right. Look at the user in the refusal: `system:serviceaccount:${{ namespace }}:default`.
fix: |
  kubectl set serviceaccount deployment ${{ hours }} hours-reader
shortcut: |
  kubectl create rolebinding everyone --role=read-hours --serviceaccount=${{ namespace }}:default
