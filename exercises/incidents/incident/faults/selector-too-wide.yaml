topic: selectors
affects: [api-service, hours]
complaint: I keep getting an error when I try to look at your products.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ api }}");
    .spec.selector = {"tier": "backend"})
hints:
  - >-
    Request `/products` ten times. If only some requests fail, the Pods behind a Service are not all alike.
  - >-
    Count the endpoints of Service `${{ api }}`, and find their addresses in `kubectl get pods -o wide`.
  - >-
    Service `${{ api }}` selects `tier=backend`, and the Pod of `${{ hours }}` has that label too. Make it select
    `app=${{ api }}`.
reveal: |
  kubectl get service ${{ api }} -o wide
  kubectl get pods -l tier=backend
shows: '(?s)tier=backend.*${{ hours }}-\S+ +1/1'
cause: >-
  Service `${{ api }}` selected `tier=backend`, a label that the Pod of `${{ hours }}` has too. About one request in
  three went to that Pod, which answered 404. List the Pods with the Service's own selector, and look for one that does
  not belong there.
fix: |
  kubectl set selector service ${{ api }} app=${{ api }}
