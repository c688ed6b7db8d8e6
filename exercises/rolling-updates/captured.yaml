# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f shop.yaml
    kubectl rollout status deployment/shop | tail -1
  output: |
    deployment.apps/shop created
    deployment "shop" successfully rolled out
- command: |
    kubectl set image deployment/shop server=nginx:1.28
    kubectl annotate deployment shop kubernetes.io/change-cause="Move to 1.28" --overwrite
    kubectl rollout status deployment/shop | tail -1
  output: |
    deployment.apps/shop image updated
    deployment.apps/shop annotated
    deployment "shop" successfully rolled out
- command: |
    kubectl describe deployment shop | grep -o 'Scaled.*'
  output: |
    Scaled up replica set shop-6d44db7db7 from 0 to 2
    Scaled up replica set shop-68669fd8d8 from 0 to 1
    Scaled down replica set shop-6d44db7db7 from 2 to 1
    Scaled up replica set shop-68669fd8d8 from 1 to 2
    Scaled down replica set shop-6d44db7db7 from 1 to 0
- command: |
    kubectl rollout history deployment/shop
  output: |
    deployment.apps/shop
    REVISION  CHANGE-CAUSE
    1         First release
    2         Move to 1.28
- command: |
    kubectl rollout pause deployment/shop
    kubectl set env deployment/shop MODE=fast
    kubectl set resources deployment/shop --limits=memory=64Mi
  output: |
    deployment.apps/shop paused
    deployment.apps/shop env updated
    deployment.apps/shop resource requirements updated
- command: |
    kubectl rollout resume deployment/shop
    kubectl annotate deployment shop kubernetes.io/change-cause="Fast mode and a limit" --overwrite
    kubectl rollout status deployment/shop | tail -1
  output: |
    deployment.apps/shop resumed
    deployment.apps/shop annotated
    deployment "shop" successfully rolled out
- command: |
    kubectl rollout history deployment/shop --revision=3 | grep -E 'revision|Image|memory|MODE'
  output: |
    deployment.apps/shop with revision #3
        Image:	nginx:1.28
          memory:	64Mi
          MODE:	fast
- command: |
    kubectl patch deployment shop -p '{"spec": {"progressDeadlineSeconds": 5}}'
    kubectl set image deployment/shop server=nginx:1.91
    kubectl annotate deployment shop kubernetes.io/change-cause="Move to 1.91" --overwrite
  output: |
    deployment.apps/shop patched
    deployment.apps/shop image updated
    deployment.apps/shop annotated
- command: |
    kubectl rollout status deployment/shop
  output: |
    error: deployment "shop" exceeded its progress deadline
- command: |
    kubectl get replicasets --sort-by=.metadata.creationTimestamp
  output: |
    NAME              DESIRED   CURRENT   READY   AGE
    shop-6d44db7db7   0         0         0       23s
    shop-68669fd8d8   0         0         0       19s
    shop-55cfcb576    2         2         2       11s
    shop-d579b46d     1         1         0       6s
- command: |
    kubectl rollout undo deployment/shop --to-revision=3
  output: |
    deployment.apps/shop rolled back
- command: |
    kubectl rollout history deployment/shop
  output: |
    deployment.apps/shop
    REVISION  CHANGE-CAUSE
    1         First release
    2         Move to 1.28
    4         Move to 1.91
    5         Fast mode and a limit
