# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f web.yaml
    kubectl wait --for=condition=Available deployment/web --timeout=90s
  output: |
    deployment.apps/web created
    deployment.apps/web condition met
- command: |
    kubectl describe node worker-1 | grep -A3 'Non-terminated Pods'
  output: |
    Non-terminated Pods:          (1 in total)
      Namespace                   Name                    CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
      ---------                   ----                    ------------  ----------  ---------------  -------------  ---
      default                     web-5c767c58cd-h2rxt    100m (5%)     500m (25%)  64Mi (3%)        128Mi (6%)     3s
- command: |
    kubectl apply -f report.yaml
    kubectl wait --for=condition=PodScheduled=false pod/report --timeout=90s
  output: |
    pod/report created
    pod/report condition met
- command: |
    kubectl get pod report
    kubectl describe pod report | grep -m1 -o '0/1 nodes.*cpu'
  output: |
    NAME     READY   STATUS    RESTARTS   AGE
    report   0/1     Pending   0          0s
    0/1 nodes are available: 1 Insufficient cpu
- command: |
    kubectl apply -f hungry.yaml
    kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/hungry --timeout=90s
    kubectl describe pod hungry | grep -E 'Reason:|Exit Code:'
  output: |
    pod/hungry created
    pod/hungry condition met
          Reason:       OOMKilled
          Exit Code:    137
- command: |
    kubectl get pods -l app=web -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass
  output: |
    NAME                   QOS
    web-5c767c58cd-h2rxt   Burstable
- command: |
    kubectl set resources deployment web -c app --limits=cpu=100m,memory=64Mi
    kubectl rollout status deployment/web | tail -1
  output: |
    deployment.apps/web resource requirements updated
    deployment "web" successfully rolled out
- command: |
    kubectl get pods -l app=web -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass
  output: |
    NAME                   QOS
    web-7c8cdcc76c-mss6s   Guaranteed
- command: |
    kubectl apply -f sized.yaml
    kubectl wait --for=condition=Ready pod/sized --timeout=90s
    kubectl exec sized -- sh -c 'echo MEMORY_MIB=$MEMORY_MIB CORES=$CORES file=$(cat /etc/sizes/cpu)'
  output: |
    pod/sized created
    pod/sized condition met
    MEMORY_MIB=32 CORES=1 file=250
