topic: quotas
affects: [db, quota]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "ResourceQuota" and .metadata.name == "budget");
    .spec.hard["requests.memory"] = "80Mi")
hints:
  - >-
    Compare `kubectl get deployments` with `kubectl get pods`. Does `${{ db }}` have the Pods that it should have?
  - >-
    No Pod of `${{ db }}` was created, so there is no Pod to describe. Read the events of its ReplicaSet.
  - >-
    ResourceQuota `budget` allows 80Mi of memory requests, and `${{ db }}` alone asks for 96Mi. Raise the quota within
    the ceiling in `README.md`, or lower the request. A ReplicaSet waits longer after each refusal, so `kubectl rollout
    restart` saves time afterwards.
reveal: |
  kubectl describe replicasets -l app=${{ db }}
  kubectl describe resourcequota budget
shows: 'exceeded quota'
cause: >-
  ResourceQuota `budget` allowed only 80Mi of memory requests, less than `${{ db }}` asks for. The API server refused
  the Pod, so it never appeared in the list of Pods. Look for the event `FailedCreate` with `exceeded quota` on the
  ReplicaSet.
fix: |
  kubectl patch resourcequota budget --patch '{"spec": {"hard": {"requests.memory": "256Mi"}}}'
  kubectl rollout restart deployment ${{ db }}
shortcut: |
  kubectl delete resourcequota budget
  kubectl rollout restart deployment ${{ db }}
