# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f cart.yaml
    kubectl wait --for=condition=Ready pod/cart --timeout=60s
  output: |
    pod/cart created
    pod/cart condition met
- command: |
    ssh worker-1 fallocate -l 240M /var/tmp/big-file
    kubectl wait pod/cart --for=jsonpath='{.status.phase}'=Failed --timeout=90s
  output: |
    pod/cart condition met
- command: |
    kubectl get pods | grep --count Evicted
  output: |
    0
- command: |
    kubectl get pods --field-selector=status.phase=Failed -o custom-columns=NAME:.metadata.name,REASON:.status.reason
  output: |
    NAME   REASON
    cart   Evicted
- command: |
    kubectl get pod cart -o jsonpath='{.status.message}' | sed 's/\. /.\n/g'
  output: |
    The node was low on resource: ephemeral-storage.
    Threshold quantity: 26843546, available: 16348Ki.
    Container app was using 40Ki, request is 0, has larger consumption of ephemeral-storage.
- command: |
    kubectl get node worker-1 -o jsonpath='{range .status.conditions[*]}{.type}={.status}{"\n"}{end}'
    kubectl describe node worker-1 | grep Taints
    kubectl get events --field-selector reason=EvictionThresholdMet -o custom-columns=REASON:.reason,MESSAGE:.message
  output: |
    MemoryPressure=False
    DiskPressure=True
    PIDPressure=False
    Ready=True
    Taints:             node.kubernetes.io/disk-pressure:NoSchedule
    REASON                 MESSAGE
    EvictionThresholdMet   Attempting to reclaim ephemeral-storage
- command: |
    kubectl run neighbour --image=busybox:1.37 -- sleep 3600
    kubectl get pod neighbour
  output: |
    pod/neighbour created
    NAME        READY   STATUS    RESTARTS   AGE
    neighbour   0/1     Pending   0          3s
- command: |
    ssh worker-1 'df -h /var; df -i /var'
    ssh worker-1 'du -sh /var/* | sort -h | tail -1'
  output: |
    Filesystem      Size  Used Avail Use% Mounted on
    nodefs          256M  241M   16M  94% /var
    Filesystem     Inodes IUsed IFree IUse% Mounted on
    nodefs          20480    38 20442    1% /var
    240M	/var/tmp
- command: |
    ssh worker-1 rm /var/tmp/big-file
    kubectl wait --for=condition=Ready pod/neighbour --timeout=120s
    kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason
  output: |
    pod/neighbour condition met
    NAME        PHASE     REASON
    cart        Failed    Evicted
    neighbour   Running   <none>
- command: |
    kubectl apply -f writer.yaml
    kubectl wait pod/writer --for=jsonpath='{.status.reason}'=Evicted --timeout=90s
    kubectl get pod writer -o jsonpath='{.status.message}{"\n"}'
  output: |
    pod/writer created
    pod/writer condition met
    Usage of EmptyDir volume "cache" exceeds the limit "20Mi".
- command: |
    kubectl create priorityclass important --value=1000
  output: |
    priorityclass.scheduling.k8s.io/important created
- command: |
    kubectl get pods -o jsonpath='{.items[?(@.status.reason=="Evicted")].metadata.name}{"\n"}'
  output: |
    cart writer
