# Written by `labapp content capture`.
captured:
- command: |
    kubectl run api --image=nginx:1.27 --port=80 --expose
    kubectl run web --image=busybox:1.37 -- sleep 3600
    kubectl run other --image=busybox:1.37 -- sleep 3600
  output: |
    service/api created
    pod/api created
    pod/web created
    pod/other created
- command: |
    kubectl wait --for=condition=Ready pod/api pod/web pod/other --timeout=60s
  output: |
    pod/api condition met
    pod/web condition met
    pod/other condition met
- command: |
    sh try.sh
  output: |
    web: connected
    other: connected
- command: |
    kubectl apply -f deny.yaml
  output: |
    networkpolicy.networking.k8s.io/deny-incoming created
- command: |
    sh try.sh
  output: |
    web: wget: download timed out
    other: wget: download timed out
- command: |
    kubectl apply -f allow.yaml
    kubectl label pod web role=frontend
  output: |
    networkpolicy.networking.k8s.io/api-from-frontends created
    pod/web labeled
- command: |
    sh try.sh
  output: |
    web: connected
    other: wget: download timed out
- command: |
    kubectl apply -f egress.yaml
  output: |
    networkpolicy.networking.k8s.io/web-to-api created
- command: |
    kubectl exec web -- wget -qO- -T 2 "http://$(kubectl get service api -o jsonpath='{.spec.clusterIP}')" | grep '<title>'
    kubectl exec web -- nslookup -timeout=1 api.default.svc.cluster.local
  output: |
    <head><title>Welcome to nginx!</title></head>
    ;; connection timed out; no servers could be reached

    command terminated with exit code 1
- command: |
    kubectl apply -f dns.yaml
  output: |
    networkpolicy.networking.k8s.io/web-to-dns created
- command: |
    sh try.sh
  output: |
    web: connected
    other: wget: download timed out
- command: |
    kubectl describe networkpolicy api-from-frontends | sed -n '/^Spec/,$p'
  output: |
    Spec:
      PodSelector:     run=api
      Allowing ingress traffic:
        To Port: 80/TCP
        From:
          PodSelector: role=frontend
      Not affecting egress traffic
      Policy Types: Ingress
