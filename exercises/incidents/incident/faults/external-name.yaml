topic: dns
affects: [db-service, db-address]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ db }}");
    .spec = {"type": "ExternalName", "externalName": "redis.old-hosting.test"})
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    `${{ api }}` cannot resolve the name `${{ db }}`. Look at the type of that Service.
  - >-
    Service `${{ db }}` is an ExternalName for a host that is gone. Replace it with a ClusterIP Service that selects
    `app=${{ db }}` on port 6379.
reveal: |
  kubectl get service ${{ db }}
shows: 'ExternalName'
cause: >-
  Service `${{ db }}` was of type ExternalName, from a time when the database ran outside the cluster. Such a Service is
  only a DNS alias and sends nothing to Pods, and the host that it named no longer exists. Look at the columns `TYPE`
  and `EXTERNAL-IP`.
fix: |
  kubectl delete service ${{ db }}
  kubectl expose deployment ${{ db }} --port=6379
