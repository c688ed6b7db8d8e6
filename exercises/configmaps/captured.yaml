# Written by `labapp content capture`.
captured:
- command: |
    kubectl create configmap app --from-literal=MODE=fast --from-literal=PORT=8080
    kubectl get configmap app -o yaml
  output: |
    configmap/app created
    apiVersion: v1
    data:
      MODE: fast
      PORT: "8080"
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T08:07:11Z"
      name: app
      namespace: default
      resourceVersion: "248"
      uid: 777e20c0-85b6-4ece-8bc9-6ba39e54617a
- command: |
    kubectl create configmap db --from-env-file=db.env
    kubectl get configmap db -o yaml | yq .data
  output: |
    configmap/db created
    DB_HOST: db.example.com
    DB_NAME: shop
- command: |
    kubectl create configmap whole --from-file=db.env
    kubectl get configmap whole -o yaml | yq .data
  output: |
    configmap/whole created
    db.env: |
      DB_HOST=db.example.com
      DB_NAME=shop
- command: |
    kubectl apply -f worker.yaml
    kubectl wait --for=condition=Available deployment/worker --timeout=90s
    kubectl exec deployment/worker -- env | grep -E 'DB_|MODE'
  output: |
    deployment.apps/worker created
    deployment.apps/worker condition met
    DB_NAME=shop
    DB_HOST=db.example.com
    RUN_MODE=fast
- command: |
    kubectl apply -f site.yaml
    kubectl wait --for=condition=Ready pod/site --timeout=90s
    kubectl exec site -- ls /usr/share/nginx/html
  output: |
    pod/site created
    pod/site condition met
    db.conf
- command: |
    kubectl exec site -- ls /etc/nginx/nginx.conf /etc/nginx/shop.conf
    kubectl exec site -- cat /etc/nginx/shop.conf
  output: |
    /etc/nginx/nginx.conf
    /etc/nginx/shop.conf
    DB_HOST=db.example.com
    DB_NAME=shop
- command: |
    kubectl apply -f report.yaml
  output: |
    pod/report created
- command: |
    kubectl get pod report
    kubectl describe pod report | grep -m1 -o 'Error: .*'
  output: |
    NAME     READY   STATUS                       RESTARTS   AGE
    report   0/1     CreateContainerConfigError   0          3s
    Error: couldn't find key COLOUR in ConfigMap default/app
- command: |
    kubectl patch configmap app -p '{"data": {"MODE": "safe"}}'
    kubectl exec deployment/worker -- sh -c 'echo $RUN_MODE'
  output: |
    configmap/app patched
    fast
- command: |
    kubectl rollout restart deployment/worker
    kubectl rollout status deployment/worker | tail -1
  output: |
    deployment.apps/worker restarted
    deployment "worker" successfully rolled out
- command: |
    kubectl exec deployment/worker -- sh -c 'echo $RUN_MODE'
  output: |
    safe
- command: |
    kubectl patch configmap db -p '{"immutable": true}'
    kubectl patch configmap db -p '{"data": {"DB_NAME": "test"}}'
  output: |
    configmap/db patched
    The ConfigMap "db" is invalid: data: Forbidden: field is immutable when `immutable` is set
