topic: quotas
affects: [web]
complaint: Your shop does not open at all.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ web }}").spec.template.spec.containers[0];
    .resources.limits.memory = "1Gi")
hints:
  - >-
    Compare `kubectl get deployments` with `kubectl get pods`. Does `${{ web }}` have the Pods that it should have?
  - >-
    No Pod of `${{ web }}` was created, so there is no Pod to describe. Read the events of its ReplicaSet.
  - >-
    `${{ web }}` has a memory limit of 1Gi, and the LimitRange allows at most 256Mi. Lower the limit: 64Mi is enough.
reveal: |
  kubectl describe replicasets -l app=${{ web }}
shows: 'maximum memory usage per Container'
cause: >-
  The container of `${{ web }}` had a memory limit of 1Gi, above the maximum in LimitRange `container-size`. A
  LimitRange checks Pods and not Deployments, so the Deployment was accepted and each of its Pods was refused. Look for
  the event `FailedCreate` with `maximum memory usage per Container`.
fix: |
  kubectl set resources deployment ${{ web }} --limits=memory=64Mi
