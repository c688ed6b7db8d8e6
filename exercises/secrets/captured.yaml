# Written by `labapp content capture`.
captured:
- command: |
    kubectl create secret generic db --from-literal=user=shop --from-literal=password='pa$$word'
    kubectl get secret db -o yaml
  output: |
    secret/db created
    apiVersion: v1
    data:
      password: cGEkJHdvcmQ=
      user: c2hvcA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T08:06:16Z"
      name: db
      namespace: default
      resourceVersion: "250"
      uid: db5b0c2f-02f6-4da0-92a0-6bd772b4e9f2
    type: Opaque
- command: |
    kubectl get secret db -o jsonpath='{.data.password}' | base64 -d; echo
  output: |
    pa$$word
- command: |
    echo tulip | base64
    echo -n tulip | base64
  output: |
    dHVsaXAK
    dHVsaXA=
- command: |
    kubectl apply -f login.yaml
    kubectl describe secret login | grep bytes
  output: |
    secret/login created
    encoded:  6 bytes
    plain:    5 bytes
- command: |
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=shop -keyout site.key -out site.crt 2>/dev/null
    kubectl create secret tls site --cert=site.crt --key=site.key
  output: |
    secret/site created
- command: |
    kubectl create secret docker-registry pull --docker-server=images.example.com \
      --docker-username=robot --docker-password='s3cret'
    kubectl get secrets
  output: |
    secret/pull created
    NAME    TYPE                             DATA   AGE
    db      Opaque                           2      15s
    login   Opaque                           2      12s
    pull    kubernetes.io/dockerconfigjson   1      0s
    site    kubernetes.io/tls                2      1s
- command: |
    kubectl apply -f shop.yaml
    kubectl wait --for=condition=Available deployment/shop --timeout=90s
    kubectl exec deployment/shop -- env | grep DB_
  output: |
    deployment.apps/shop created
    deployment.apps/shop condition met
    DB_URL=postgres://shop:pa$$word@db/shop
    DB_PASSWORD=pa$$word
- command: |
    kubectl exec deployment/shop -- stat -L -c 'mode %a, owner %u, group %g' /etc/tls/tls.crt
    kubectl exec deployment/shop -- head -1 /etc/tls/tls.crt
  output: |
    mode 400, owner 0, group 0
    head: /etc/tls/tls.crt: Permission denied
    command terminated with exit code 1
- command: |
    kubectl patch deployment shop -p '{"spec": {"template": {"spec": {"securityContext": {"fsGroup": 2000}}}}}'
    kubectl rollout status deployment/shop | tail -1
  output: |
    deployment.apps/shop patched
    deployment "shop" successfully rolled out
- command: |
    kubectl exec deployment/shop -- stat -L -c 'mode %a, owner %u, group %g' /etc/tls/tls.crt
    kubectl exec deployment/shop -- head -1 /etc/tls/tls.crt
  output: |
    mode 440, owner 0, group 2000
    -----BEGIN CERTIFICATE-----
- command: |
    kubectl patch secret db -p '{"stringData": {"password": "new-one"}}'
    kubectl exec deployment/shop -- env | grep DB_PASSWORD
  output: |
    secret/db patched
    DB_PASSWORD=pa$$word
