topic: configuration
affects: [api, settings, new-pods]
complaint: I cannot find your prices in ${{ currency }}.
edit: |
  with(select(.kind == "ConfigMap" and .metadata.name == "settings");
    .data.CURRENCY = "USD")
script: |
  kubectl rollout status deployment ${{ api }} --timeout=90s
  kubectl patch configmap settings --patch '{"data": {"CURRENCY": "${{ currency }}"}}'
hints:
  - >-
    Request `/products` and read the prices. Then find out where `${{ api }}` gets its currency from.
  - >-
    Compare `CURRENCY` in ConfigMap `settings` with the variable in a running container of `${{ api }}`.
  - >-
    The ConfigMap is right, but the Pods of `${{ api }}` started before it was changed. Run `kubectl rollout restart
    deployment ${{ api }}`.
reveal: |
  kubectl exec deployment/${{ api }} -- printenv CURRENCY
  kubectl describe configmap settings
shows: '(?s)^USD.*${{ currency }}'
cause: >-
  `CURRENCY` in ConfigMap `settings` had been changed from USD to ${{ currency }}, but the Pods of `${{ api }}` were not
  restarted. A container gets its variables once, when it starts. Look for a running container whose value differs from
  the ConfigMap's.
fix: |
  kubectl rollout restart deployment ${{ api }}
