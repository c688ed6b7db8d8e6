a LoadBalancer gets an address that answers:
  ci: true
  run: |
    up web nginx; kubectl expose pod web --type=LoadBalancer --port=8080 --target-port=80
    address=$(soon says . kubectl get service web -o jsonpath={..ingress[0].ip})
    soon curl -sSf -m 2 $address:8080; once busybox -- wget -qO- $address:8080
  gives: Welcome to nginx.*Welcome to nginx.*exit 0
two LoadBalancers on one port get two addresses:
  run: |
    for name in red blue; do up $name hashicorp/http-echo -- -text=$name; kubectl expose pod $name --type=LoadBalancer --port=80 --target-port=5678; done
    for name in red blue; do soon curl -sSf -m 2 $(soon says . kubectl get service $name -o jsonpath={..ingress[0].ip}); done
  gives: ^red\nblue$
a local traffic policy keeps the client's address:
  run: |
    up e registry.k8s.io/echoserver:1.4 --overrides='{"spec":{"nodeName":"worker-2"}}'
    kubectl expose pod e --type=LoadBalancer --port=8080 --overrides='{"spec":{"externalTrafficPolicy":"Local"}}'
    soon curl -sSf -m 2 $(soon says . kubectl get service e -o jsonpath={..ingress[0].ip}):8080
  gives: client_address=10.99.0.1$
a node port answers at localhost and on each node:
  ci: true
  run: |
    up web nginx; kubectl expose pod web --type=NodePort --port=80; port=$(kubectl get service web -o jsonpath={..nodePort})
    for at in localhost worker-1 worker-2; do soon curl -sSf -m 2 -o /dev/null -w '%{http_code}' $at:$port; done
  gives: ^200\n200\n200$
port 5000 can be forwarded:
  run: up web nginx; kubectl port-forward pod/web 5000:80 >/dev/null & soon curl -sSf localhost:5000
  gives: Welcome to nginx
a pod is reached through kubectl proxy:
  run: up web nginx; kubectl proxy --port=8012 >/dev/null & soon curl -sSf localhost:8012/api/v1/namespaces/$ns/pods/web/proxy/
  gives: Welcome to nginx
the ingress controller has a Service:
  run: |
    kubectl -n ingress-nginx get service ingress-nginx-controller; echoes web; ingress web shop.example.com / Prefix web
    soon says ^web curl -s -H 'Host: shop.example.com' ingress-nginx-controller.ingress-nginx
  gives: LoadBalancer .* 10\.99\.0\.2 +80/TCP,443/TCP.*^web$
