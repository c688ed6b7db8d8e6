# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f web.yaml
    kubectl wait --for=condition=Ready pod/web --timeout=90s
    kubectl get pod web
  output: |
    pod/web created
    pod/web condition met
    NAME   READY   STATUS    RESTARTS   AGE
    web    2/2     Running   0          7s
- command: |
    kubectl exec web -c logs -- wget -qO- http://localhost
  output: |
    written by prepare
- command: |
    kubectl logs web -c logs | grep -o '"GET.*'
  output: |
    "GET / HTTP/1.1" 200 19 "-" "Wget"
- command: |
    kubectl apply -f shop.yaml
  output: |
    pod/shop created
- command: |
    kubectl get pod shop
    kubectl logs shop -c wait
  output: |
    NAME   READY   STATUS     RESTARTS   AGE
    shop   0/1     Init:0/1   0          5s
    waiting for /tmp/go
- command: |
    kubectl exec shop -c wait -- touch /tmp/go
    kubectl wait --for=condition=Ready pod/shop --timeout=90s
  output: |
    pod/shop condition met
- command: |
    kubectl apply -f report.yaml
    kubectl wait --for=condition=Complete job/report --timeout=90s
    kubectl logs job/report -c work
  output: |
    job.batch/report created
    job.batch/report condition met
    <head><title>Welcome to nginx!</title></head>
