topic: rollouts
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ hours }}");
    .spec.replicas = 0)
hints:
  - >-
    Compare `kubectl get deployments` with `kubectl get pods`. Does `${{ hours }}` have the Pods that it should have?
  - >-
    Nothing has failed in `${{ hours }}`, and there are no warnings. How many replicas does its Deployment ask for?
  - >-
    `${{ hours }}` is scaled to zero. Run `kubectl scale deployment ${{ hours }} --replicas=1`.
reveal: |
  kubectl get deployments
shows: '${{ hours }} +0/0'
cause: >-
  Deployment `${{ hours }}` had been scaled to zero. Kubernetes reports no problem, because zero Pods is exactly what
  was asked for. Look for `0/0` in the column `READY`.
fix: |
  kubectl scale deployment ${{ hours }} --replicas=1
