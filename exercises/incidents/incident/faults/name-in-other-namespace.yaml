topic: dns
affects: [web]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ web }}").spec.template.spec.containers[0];
    (.env[] | select(.name == "API_URL")).value = "http://${{ api }}.staging.svc.cluster.local")
hints:
  - >-
    Request `/products` with curl, and then read the log of `${{ web }}`. It says what happened when it passed the
    request on.
  - >-
    `${{ web }}` cannot resolve a name. Read that name part by part: the Service, the namespace, and
    `svc.cluster.local`.
  - >-
    `API_URL` in Deployment `${{ web }}` names the namespace `staging`. Change that part to `${{ namespace }}`.
reveal: |
  curl -s -m 5 http://${{ web }}.${{ namespace }}/products
  kubectl logs deployment/${{ web }} --tail=5
shows: 'staging.svc.cluster.local could not be resolved'
cause: >-
  `API_URL` of `${{ web }}` was copied from another environment, and still named the namespace `staging`. The second
  part of a Service's DNS name is its namespace, so this name did not exist. Look for `could not be resolved` and `Host
  not found` in the log.
fix: |
  kubectl set env deployment/${{ web }} API_URL=http://${{ api }}.${{ namespace }}.svc.cluster.local
