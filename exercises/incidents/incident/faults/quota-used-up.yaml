topic: quotas
affects: [db, quota, new-pods]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}");
    .spec.replicas = 0)
script: |
  kubectl apply -f - <<'POD'
  apiVersion: v1
  kind: Pod
  metadata: {name: load-test}
  spec:
    terminationGracePeriodSeconds: 1
    securityContext: {runAsNonRoot: true, runAsUser: 1000}
    containers:
      - name: test
        image: busybox:1.37
        command: [sh, -c, "echo 'The load test has finished.'; trap exit TERM; sleep 864000 & wait"]
        resources: {requests: {memory: 160Mi}, limits: {memory: 160Mi}}
  POD
  kubectl scale deployment ${{ db }} --replicas=1
hints:
  - >-
    Compare `kubectl get deployments` with `kubectl get pods`. Does `${{ db }}` have the Pods that it should have?
  - >-
    No Pod of `${{ db }}` was created, so there is no Pod to describe. Read the events of its ReplicaSet. Then find out
    which Pods use the quota.
  - >-
    Pod `load-test` is no part of the shop, and requests 160Mi of the quota's 256Mi. Delete it. A ReplicaSet waits
    longer after each refusal, so `kubectl rollout restart` saves time afterwards.
reveal: |
  kubectl describe replicasets -l app=${{ db }}
  kubectl get pods -o custom-columns='NAME:.metadata.name,MEMORY:.spec.containers[*].resources.requests.memory'
shows: '(?s)exceeded quota.*load-test +160Mi'
cause: >-
  Pod `load-test` was left over from a test, and requested so much memory that the Pod of `${{ db }}` no longer fitted
  into the quota. A quota counts requests, even if the Pod is idle. Look for `exceeded quota` on the ReplicaSet, and
  then for the largest request.
fix: |
  kubectl delete pod load-test
  kubectl rollout restart deployment ${{ db }}
