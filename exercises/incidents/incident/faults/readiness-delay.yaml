topic: probes
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ hours }}").spec.template.spec.containers[0];
    .readinessProbe.initialDelaySeconds = 30000)
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ hours }}`.
  - >-
    The Pod of `${{ hours }}` is not ready, but no event reports a failed probe. Has the probe run at all? Read its
    settings.
  - >-
    The readiness probe of `${{ hours }}` has `initialDelaySeconds: 30000`. Lower it to a few seconds.
reveal: |
  kubectl describe pods -l app=${{ hours }}
shows: 'Readiness:.*delay=30000s'
cause: >-
  The readiness probe of `${{ hours }}` had a delay of 30000, as if the unit were milliseconds. It is seconds, so the
  first probe was more than eight hours away, and until then the Pod was not ready. Look for `delay=30000s` in the line
  `Readiness`. There is no event, because no probe has failed.
fix: |
  kubectl patch deployment ${{ hours }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/initialDelaySeconds", "value": 0}]'
