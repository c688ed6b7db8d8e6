# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f shop.yaml
    kubectl expose deployment shop --port=80 --target-port=http
    kubectl wait --for=condition=Available deployment/shop --timeout=90s
  output: |
    deployment.apps/shop created
    service/shop exposed
    deployment.apps/shop condition met
- command: |
    first=$(kubectl get pods -l app=shop -o name | head -1)
    kubectl exec $first -- wget -qO- 'localhost:8080/control?ready=false'
    kubectl wait --for=condition=Ready=false $first --timeout=90s
  output: |
    {"version": "v1", "pod": "shop-5668c4f7fb-7vnlb", "status": 200}
    pod/shop-5668c4f7fb-7vnlb condition met
- command: |
    kubectl get endpointslices -l kubernetes.io/service-name=shop -o yaml | grep -B2 ' ready:'
  output: |2
        - 10.244.1.2
        conditions:
          ready: false
    --
        - 10.244.1.3
        conditions:
          ready: true
- command: |
    second=$(kubectl get pods -l app=shop -o name | tail -1)
    kubectl exec $second -- wget -qO- 'localhost:8080/control?live=false'
    kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 $second --timeout=90s
  output: |
    {"version": "v1", "pod": "shop-5668c4f7fb-mj94p", "status": 200}
    pod/shop-5668c4f7fb-mj94p condition met
- command: |
    kubectl get pods
  output: |
    NAME                    READY   STATUS    RESTARTS     AGE
    shop-5668c4f7fb-7vnlb   0/1     Running   0            19s
    shop-5668c4f7fb-mj94p   1/1     Running   1 (2s ago)   19s
- command: |
    kubectl apply -f ledger.yaml
    kubectl wait --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode}'=1 pod/ledger --timeout=90s
    kubectl describe pod ledger | grep -A4 'Last State'
  output: |
    pod/ledger created
    pod/ledger condition met
        Last State:  Terminated
          Reason:    Error
          Message:   FATAL cannot open /data/ledger.db

          Exit Code:    1
- command: |
    kubectl create pdb shop --selector=app=shop --min-available=1
  output: |
    poddisruptionbudget.policy/shop created
- command: |
    kubectl get pdb
  output: |
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    shop   1               N/A               0                     0s
- command: |
    kubectl exec $first -- wget -qO- 'localhost:8080/control?ready=true'
    kubectl wait --for=jsonpath='{.status.disruptionsAllowed}'=1 pdb/shop --timeout=90s
    kubectl get pdb
  output: |
    {"version": "v1", "pod": "shop-5668c4f7fb-7vnlb", "status": 200}
    poddisruptionbudget.policy/shop condition met
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    shop   1               N/A               1                     1s
- command: |
    kubectl run client --image=busybox:1.37 -- sleep 3600
    kubectl wait --for=condition=Ready pod/client --timeout=90s
    kubectl exec client -- wget -qO- -T 3 http://shop/
  output: |
    pod/client created
    pod/client condition met
    {"version": "v1", "pod": "shop-5668c4f7fb-7vnlb", "status": 200}
- command: |
    kubectl exec $first -- wget -qO- 'localhost:8080/control?error_rate=1'
    kubectl exec $second -- wget -qO- 'localhost:8080/control?error_rate=1'
  output: |
    {"version": "v1", "pod": "shop-5668c4f7fb-7vnlb", "status": 200}
    {"version": "v1", "pod": "shop-5668c4f7fb-mj94p", "status": 200}
- command: |
    kubectl get pods -l app=shop
    kubectl exec client -- wget -qO- -T 3 http://shop/
  output: |
    NAME                    READY   STATUS    RESTARTS     AGE
    shop-5668c4f7fb-7vnlb   1/1     Running   0            26s
    shop-5668c4f7fb-mj94p   1/1     Running   1 (9s ago)   26s
    wget: server returned error: HTTP/1.0 500 Internal Server Error
    command terminated with exit code 1
- command: |
    kubectl logs -l app=shop --tail=-1 | jq -c 'select(.level == "ERROR" and .status >= 500)'
  output: |
    {"time":"2026-12-31T08:04:36Z","level":"ERROR","msg":"request","method":"GET","host":"shop","path":"/","status":500}
