# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f blue.yaml
    kubectl expose deployment shop-blue --name=shop --port=80 --target-port=8080
    kubectl rollout status deployment/shop-blue | tail -1
  output: |
    deployment.apps/shop-blue created
    service/shop exposed
    deployment "shop-blue" successfully rolled out
- command: |
    curl -s shop.default
  output: |
    {"version": "v1", "pod": "shop-blue-9c8f6cccd-2nkxr", "status": 200}
- command: |
    sed 's/blue/green/; s/app:v1/app:v2/' blue.yaml > green.yaml
    kubectl apply -f green.yaml
    kubectl rollout status deployment/shop-green | tail -1
  output: |
    deployment.apps/shop-green created
    deployment "shop-green" successfully rolled out
- command: |
    kubectl get pods -L app,slot
  output: |
    NAME                          READY   STATUS    RESTARTS   AGE   APP    SLOT
    shop-blue-9c8f6cccd-2nkxr     1/1     Running   0          5s    shop   blue
    shop-green-587775c4c6-bxz9l   1/1     Running   0          2s    shop   green
- command: |
    kubectl expose deployment shop-green --name=shop-preview --port=80 --target-port=8080
  output: |
    service/shop-preview exposed
- command: |
    curl -s shop-preview.default
    curl -s shop.default
  output: |
    {"version": "v2", "pod": "shop-green-587775c4c6-bxz9l", "status": 200}
    {"version": "v1", "pod": "shop-blue-9c8f6cccd-2nkxr", "status": 200}
- command: |
    kubectl set selector service shop app=shop,slot=green
  output: |
    service/shop selector updated
- command: |
    curl -s shop.default
  output: |
    {"version": "v2", "pod": "shop-green-587775c4c6-bxz9l", "status": 200}
- command: |
    kubectl scale deployment shop-blue --replicas=3
    kubectl rollout status deployment/shop-blue | tail -1
    kubectl set selector service shop app=shop
  output: |
    deployment.apps/shop-blue scaled
    deployment "shop-blue" successfully rolled out
    service/shop selector updated
- command: |
    for i in $(seq 60); do curl -s shop.default; done | grep -oE 'shop-(blue|green)' | sort | uniq -c
  output: |2
         41 shop-blue
         19 shop-green
- command: |
    kubectl patch deployment shop-green -p '{"spec": {"strategy": {"type": "Recreate"}}}'
  output: |
    The Deployment "shop-green" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
- command: |
    kubectl patch deployment shop-green -p '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}}'
  output: |
    deployment.apps/shop-green patched
