topic: rbac
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "ServiceAccount" and .metadata.name == "hours-reader");
    .automountServiceAccountToken = false)
hints:
  - >-
    `${{ hours }}` gets the opening hours from the Kubernetes API. Read its log to see how that goes.
  - >-
    The Pod of `${{ hours }}` has no token file. A setting in the Pod or in its ServiceAccount can turn that off.
  - >-
    ServiceAccount `hours-reader` has `automountServiceAccountToken: false`. Set it to `true` there or in the Pod
    template. Only a new Pod gets the token.
reveal: |
  kubectl logs deployment/${{ hours }} --tail=3
  kubectl get serviceaccount hours-reader -o yaml
shows: '(?s)token.*No such file.*automountServiceAccountToken: false'
cause: >-
  ServiceAccount `hours-reader` had `automountServiceAccountToken: false`, so the Pod of `${{ hours }}` had no token to
  send to the API server. The token is added when a Pod is created, so the fix needs a new Pod. Look for `No such file
  or directory` in the log.
fix: |
  kubectl patch serviceaccount hours-reader --patch '{"automountServiceAccountToken": true}'
  kubectl rollout restart deployment ${{ hours }}
