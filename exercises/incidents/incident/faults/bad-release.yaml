topic: rollouts
affects: [web, new-pods]
complaint: I wanted to buy a teapot, but I cannot see any products.
script: |
  kubectl wait deployment ${{ web }} --for=condition=Progressing --timeout=60s
  kubectl patch deployment ${{ web }} --patch '
  metadata:
    annotations: {kubernetes.io/change-cause: Use version 2 of the API}
  spec:
    template:
      spec:
        containers:
          - name: app
            env: [{name: API_URL, value: "http://${{ api }}.${{ namespace }}.svc.cluster.local/v2"}]'
  kubectl rollout status deployment ${{ web }} --timeout=90s
hints:
  - >-
    When something has stopped working, ask what changed last. `kubectl get replicasets` shows which Deployment has had
    a rollout.
  - >-
    Run `kubectl rollout history deployment ${{ web }}`, and compare the two revisions with `--revision`.
  - >-
    The last release of `${{ web }}` added `/v2` to `API_URL`, and `${{ api }}` has no such path. Go back with `kubectl
    rollout undo deployment ${{ web }}`.
reveal: |
  kubectl rollout history deployment ${{ web }}
  kubectl rollout history deployment ${{ web }} --revision=2
shows: 'API_URL:\s+\S+/v2'
cause: >-
  The last release of `${{ web }}` called a version of the API that `${{ api }}` does not serve. Its probes passed, so
  the rollout finished, and customers got 404. Look at the newest revision's change cause, and at what differs from the
  revision before it.
fix: |
  kubectl rollout undo deployment ${{ web }}
