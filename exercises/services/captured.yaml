# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f shop.yaml
    kubectl wait --for=condition=Available deployment/shop --timeout=90s
  output: |
    deployment.apps/shop created
    service/shop created
    deployment.apps/shop condition met
- command: |
    kubectl get service shop
    kubectl get endpointslices -l kubernetes.io/service-name=shop
  output: |
    NAME   TYPE        CLUSTER-IP     EXTERNAL-IP   PORT(S)    AGE
    shop   ClusterIP   10.96.200.11   <none>        8000/TCP   5s
    NAME         ADDRESSTYPE   PORTS   ENDPOINTS               AGE
    shop-mdzs8   IPv4          80      10.244.1.3,10.244.1.2   5s
- command: |
    kubectl create namespace front
    kubectl run client -n front --image=busybox:1.37 -- sleep 3600
    kubectl wait -n front --for=condition=Ready pod/client --timeout=90s
  output: |
    namespace/front created
    pod/client created
    pod/client condition met
- command: |
    kubectl exec -n front client -- wget -qO- -T 3 http://shop:8000
  output: |
    wget: bad address 'shop:8000'
    command terminated with exit code 1
- command: |
    kubectl exec -n front client -- wget -qO- -T 3 http://shop.default:8000 | grep title
    kubectl exec -n front client -- grep search /etc/resolv.conf
  output: |
    <head><title>Welcome to nginx!</title></head>
    search front.svc.cluster.local svc.cluster.local cluster.local
- command: |
    kubectl expose deployment shop --name=shop-public --type=NodePort --port=8000 --target-port=http
    kubectl get service shop-public
  output: |
    service/shop-public exposed
    NAME          TYPE       CLUSTER-IP     EXTERNAL-IP   PORT(S)          AGE
    shop-public   NodePort   10.96.167.17   <none>        8000:31692/TCP   1s
- command: |
    kubectl patch service shop-public -p '{"spec": {"ports": [{"port": 8000, "nodePort": 30080}]}}'
    node=$(kubectl get node worker-1 -o jsonpath='{.status.addresses[0].address}')
  output: |
    service/shop-public patched
- command: |
    curl -s -m 3 $node:30080 | grep title
  output: |
    <head><title>Welcome to nginx!</title></head>
- command: |
    kubectl create service clusterip peers --clusterip=None
    kubectl set selector service peers app=shop
  output: |
    service/peers created
    service/peers selector updated
- command: |
    dig +short peers.default.svc.cluster.local
  output: |
    10.244.1.2
    10.244.1.3
- command: |
    kubectl create service externalname shop -n front --external-name=shop.default.svc.cluster.local
  output: |
    service/shop created
- command: |
    kubectl exec -n front client -- wget -qO- -T 3 http://shop:8000 | grep title
  output: |
    <head><title>Welcome to nginx!</title></head>
- command: |
    kubectl set selector service shop app=shop,tier=web
  output: |
    service/shop selector updated
- command: |
    kubectl describe service shop | grep -E 'Selector|Endpoints'
    kubectl get pods --show-labels
  output: |
    Selector:                 app=shop,tier=web
    Endpoints:
    NAME                   READY   STATUS    RESTARTS   AGE   LABELS
    shop-bdc8449b4-2d994   1/1     Running   0          20s   app=shop,pod-template-hash=bdc8449b4
    shop-bdc8449b4-dtgfb   1/1     Running   0          20s   app=shop,pod-template-hash=bdc8449b4
