# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f store.yaml
    kubectl run client --image=curlimages/curl:8.16.0 --command -- sleep infinity
    kubectl wait --for=condition=Available deployment --all --timeout=90s && kubectl wait --for=condition=Ready pod/client
  output: |
    deployment.apps/store-v1 created
    deployment.apps/store-v2 created
    service/store created
    pod/client created
    deployment.apps/store-v1 condition met
    deployment.apps/store-v2 condition met
    pod/client condition met
- command: |
    sh count.sh 100
  output: |
    v1: 53   v2: 47
- command: |
    kubectl apply -f subsets.yaml -f split.yaml
  output: |
    destinationrule.networking.istio.io/store created
    virtualservice.networking.istio.io/store created
- command: |
    for i in 1 2 3 4 5; do sh count.sh 10; done
    sh count.sh 500
  output: |
    v1: 8   v2: 2
    v1: 8   v2: 2
    v1: 9   v2: 1
    v1: 9   v2: 1
    v1: 9   v2: 1
    v1: 451   v2: 49
- command: |
    kubectl apply -f preview.yaml
  output: |
    virtualservice.networking.istio.io/store configured
- command: |
    sh count.sh 20 -H 'x-preview: yes'
    sh count.sh 20
  output: |
    v1: 0   v2: 20
    v1: 20   v2: 0
- command: |
    kubectl exec client -- curl -s store/api/order
  output: |
    {"version": "v1", "pod": "store-v1-66b9c959fc-hzg6f", "status": 200}
- command: |
    kubectl logs -l version=v2 --tail=50 | grep /api/order
  output: |
    2026-12-31T08:22:01Z INFO request method=GET host=store-shadow path=/api/order status=200
- command: |
    kubectl apply -f hash.yaml -f split.yaml
  output: |
    destinationrule.networking.istio.io/store configured
    virtualservice.networking.istio.io/store configured
- command: |
    kubectl exec client -- curl -s -H 'x-user-id: 42' 'store/?[1-100]' | jq -r .pod | sort | uniq -c
  output: |2
         93 store-v1-66b9c959fc-hzg6f
          7 store-v2-6466b8fb65-mzs4k
- command: |
    kubectl set env deployment/store-v2 LATENCY_MS=700
    kubectl rollout status deployment/store-v2 --timeout=90s | tail -1
  output: |
    deployment.apps/store-v2 env updated
    deployment "store-v2" successfully rolled out
- command: |
    canary run
  output: |
    v2 has 20%. Watching for 5 s.
      v2: 22 requests, 0.0% errors, p95 869 ms
      v1: 115 requests, 0.0% errors, p95 100 ms
    ROLLED BACK to v1: a p95 of 869 ms is above the limit of 500 ms.
- command: |
    sed 's/version: v2/version: v22/' subsets.yaml | kubectl apply -f - -f split.yaml
  output: |
    destinationrule.networking.istio.io/store configured
    virtualservice.networking.istio.io/store configured
- command: |
    kubectl exec client -- curl -s 'store/?[1-100]' > /dev/null
    mesh log -n 100 | grep ' 503 ' | tail -3
  output: |
    08:22:28 client "GET /?59" 503 UH 0ms service=store subset=v2 pod=-
    08:22:28 client "GET /?77" 503 UH 0ms service=store subset=v2 pod=-
    08:22:28 client "GET /?97" 503 UH 0ms service=store subset=v2 pod=-
