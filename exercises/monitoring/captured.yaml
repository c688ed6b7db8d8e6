# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f apps.yaml
    kubectl wait --for=condition=Available deployment/shop --timeout=90s
  output: |
    deployment.apps/shop created
    pod/cache created
    deployment.apps/shop condition met
- command: |
    kubectl events --for deployment/shop
  output: |
    LAST SEEN   TYPE     REASON              OBJECT            MESSAGE
    4s          Normal   ScalingReplicaSet   Deployment/shop   Scaled up replica set shop-6d8d98c65b from 0 to 1
- command: |
    kubectl top pods --sort-by=memory
  output: |
    NAME                    CPU(cores)   MEMORY(bytes)
    cache                   0m           48Mi
    shop-6d8d98c65b-zg2wm   40m          8Mi
- command: |
    kubectl top pod cache --containers
  output: |
    POD     NAME     CPU(cores)   MEMORY(bytes)
    cache   helper   0m           0Mi
    cache   store    0m           48Mi
- command: |
    kubectl get pods -o custom-columns='NAME:.metadata.name,IP:.status.podIP,IMAGE:.spec.containers[0].image'
  output: |
    NAME                    IP           IMAGE
    cache                   10.244.1.2   lab.test/app:v1
    shop-6d8d98c65b-zg2wm   10.244.1.3   lab.test/app:v1
- command: |
    kubectl get pod cache -o jsonpath='{.spec.containers[*].name}{"\n"}'
    kubectl get pods -o jsonpath='{.items[*].metadata.name}{"\n"}'
  output: |
    store helper
    cache shop-6d8d98c65b-zg2wm
- command: |
    kubectl autoscale deployment shop --min=1 --max=3 --cpu=70%
  output: |
    horizontalpodautoscaler.autoscaling/shop autoscaled
- command: |
    kubectl get hpa shop
    kubectl describe hpa shop | grep -m1 -o 'missing request.*'
  output: |
    NAME   REFERENCE         TARGETS              MINPODS   MAXPODS   REPLICAS   AGE
    shop   Deployment/shop   cpu: <unknown>/70%   1         3         1          5s
    missing request for cpu in container app of Pod shop-6d8d98c65b-zg2wm
- command: |
    kubectl set resources deployment shop --requests=cpu=10m
    kubectl wait --for=jsonpath='{.status.readyReplicas}'=3 deployment/shop --timeout=180s
  output: |
    deployment.apps/shop resource requirements updated
    deployment.apps/shop condition met
- command: |
    kubectl get hpa shop
  output: |
    NAME   REFERENCE         TARGETS         MINPODS   MAXPODS   REPLICAS   AGE
    shop   Deployment/shop   cpu: 490%/70%   1         3         3          21s
