# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f shop.yaml
    kubectl wait --for=condition=Ready pod/shop --timeout=90s
    kubectl logs shop
  output: |
    pod/shop created
    pod/shop condition met
    Defaulted container "proxy" out of: proxy, app, migrate (init)
    proxy is listening
- command: |
    kubectl logs shop -c app
    kubectl logs shop -c migrate
  output: |
    shop is open
    database is up to date
- command: |
    kubectl logs shop --all-containers --prefix
  output: |
    [pod/shop/migrate] database is up to date
    [pod/shop/proxy] proxy is listening
    [pod/shop/app] shop is open
- command: |
    kubectl annotate pod shop kubectl.kubernetes.io/default-container=app
    kubectl logs shop
  output: |
    pod/shop annotated
    shop is open
- command: |
    kubectl exec shop -- touch /tmp/crash
  output: ''
- command: |
    kubectl get pod shop
    kubectl logs shop
  output: |
    NAME   READY   STATUS    RESTARTS     AGE
    shop   2/2     Running   1 (2s ago)   7s
    shop is open
- command: |
    kubectl logs shop --previous
  output: |
    shop is open
    ERROR lost the database connection
- command: |
    kubectl logs shop --previous --tail=1 --timestamps
  output: |
    2026-12-31T07:43:14.578021958Z ERROR lost the database connection
- command: |
    kubectl apply -f web.yaml
    kubectl wait --for=condition=Available deployment/web --timeout=90s
    kubectl logs deployment/web | grep ERROR
  output: |
    deployment.apps/web created
    deployment.apps/web condition met
    Found 2 pods, using pod/web-5f95f9f65d-flc4k
    ERROR cache is empty
- command: |
    kubectl logs -l app=web | wc -l
    kubectl logs -l app=web --tail=-1 | wc -l
  output: |
    20
    42
- command: |
    kubectl logs -l app=web --prefix --tail=-1 | grep ERROR > errors.log
    cat errors.log
  output: |
    [pod/web-5f95f9f65d-flc4k/web] ERROR cache is empty
    [pod/web-5f95f9f65d-q9s6p/web] ERROR cache is empty
- command: |
    kubectl apply -f legacy.yaml
    kubectl wait --for=condition=Ready pod/legacy --timeout=90s
  output: |
    pod/legacy created
    pod/legacy condition met
- command: |
    kubectl logs legacy --all-containers --prefix | grep login
  output: |
    [pod/legacy/audit] login accepted
