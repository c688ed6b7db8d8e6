# Written by `labapp content capture`.
captured:
- command: |
    kubectl get ingressclass
  output: |
    NAME    CONTROLLER       PARAMETERS   AGE
    nginx   lab.test/nginx   <none>       107m
- command: |
    kubectl apply -f apps.yaml
    kubectl wait --for=condition=Ready pod/web pod/api --timeout=60s
  output: |
    configmap/echo created
    pod/web created
    pod/api created
    service/web created
    service/api created
    pod/web condition met
    pod/api condition met
- command: |
    kubectl apply -f shop.yaml
  output: |
    ingress.networking.k8s.io/shop created
- command: |
    curl -s shop.apps.test/basket
    curl -s shop.apps.test/api/orders
    curl -s shop.apps.test/apiary
  output: |
    web received /basket
    api received /api/orders
    web received /apiary
- command: |
    kubectl create ingress docs --class=nginx --rule='docs.apps.test/guide*=web:80' --rule='docs.apps.test/ping=api:8000'
    kubectl get ingress docs -o jsonpath='{range .spec.rules[0].http.paths[*]}{.path} {.pathType}{"\n"}{end}'
  output: |
    ingress.networking.k8s.io/docs created
    /guide Prefix
    /ping Exact
- command: |
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pay.apps.test -addext subjectAltName=DNS:pay.apps.test \
      -keyout pay.key -out pay.crt 2>/dev/null
    kubectl create secret tls pay-tls --cert=pay.crt --key=pay.key
    kubectl create ingress pay --class=nginx --rule='pay.apps.test/*=web:80,tls=pay-tls'
  output: |
    secret/pay-tls created
    ingress.networking.k8s.io/pay created
- command: |
    curl -sk https://pay.apps.test/card
    curl -sI http://pay.apps.test/card | grep -i -e ^HTTP -e ^location
  output: |
    web received /card
    HTTP/1.1 308 Permanent Redirect
    Location: https://pay.apps.test/card
- command: |
    kubectl apply -f rewrite.yaml
  output: |
    ingress.networking.k8s.io/shop-v2 created
- command: |
    curl -s shop.apps.test/v2/orders
    curl -s shop.apps.test/basket
  output: |
    api received /orders
    web received /basket
- command: |
    kubectl describe ingress shop | sed -n '/^Ingress Class/,/^Annotations/p'
  output: |
    Ingress Class:    nginx
    Default backend:  <default>
    Rules:
      Host            Path  Backends
      ----            ----  --------
      shop.apps.test
                      /      web:http (10.244.1.3:80)
                      /api   api:8000 (10.244.1.2:80)
    Annotations:      <none>
