# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f worker.yaml
  output: |
    pod/worker created
- command: |
    kubectl get pod worker
    kubectl describe pod worker | grep -m1 -o '0/1 nodes.*selector'
  output: |
    NAME     READY   STATUS    RESTARTS   AGE
    worker   0/1     Pending   0          0s
    0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector
- command: |
    sed -i /nodeSelector/d worker.yaml
    kubectl replace --force -f worker.yaml
  output: |
    pod "worker" deleted from default namespace
    pod/worker replaced
- command: |
    kubectl describe pod worker | grep -m1 -o 'Failed to pull.*'
  output: |
    Failed to pull image "busybox:1.73": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/library/busybox:1.73": failed to resolve reference "docker.io/library/busybox:1.73": docker.io/library/busybox:1.73: not found
- command: |
    kubectl set image pod/worker app=busybox:1.37
  output: |
    pod/worker image updated
- command: |
    kubectl describe pod worker | grep -A3 'Last State'
  output: |2
        Last State:     Terminated
          Reason:       StartError
          Message:      failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "sleep 3600": executable file not found in $PATH: unknown
          Exit Code:    128
- command: |
    sed -i 's/1.73/1.37/; s/"sleep 3600"/sleep, "3600"/' worker.yaml
    kubectl replace --force -f worker.yaml
    kubectl wait --for=condition=Ready pod/worker --timeout=90s
  output: |
    pod "worker" deleted from default namespace
    pod/worker replaced
    pod/worker condition met
- command: |
    kubectl run api --image=lab.test/app:v1-distroless --env=REGION=north
    kubectl wait --for=condition=Ready pod/api --timeout=90s
  output: |
    pod/api created
    pod/api condition met
- command: |
    kubectl exec api -- sh
  output: |
    error: Internal error occurred: Internal error occurred: error executing command in container: failed to exec in container: failed to start exec "fea53486b0050fb0425f373ea1de5a8f6311dc3ffcbf71520c791251ebf01742": OCI runtime exec failed: exec failed: unable to start container process: exec: "sh": executable file not found in $PATH: unknown
- command: |
    kubectl debug api --image=busybox:1.37 --target=api --profile=general -c look -- sleep 3600
  output: |
    Targeting container "api". If you don't see processes from this container it may be because the container runtime doesn't support this feature.
- command: |
    kubectl exec api -c look -- ps -o pid,comm
  output: |
    PID   COMMAND
        1 python3
       13 sleep
       27 ps
- command: |
    kubectl exec api -c look -- cat /proc/1/environ | tr '\0' '\n' | grep REGION
    kubectl exec api -c look -- wget -qO- localhost:8080
  output: |
    REGION=north
    {"version": "v1", "pod": "api", "status": 200}
- command: |
    kubectl run loader --image=busybox:1.37 --env=BATCH=none -- sh -c 'test $BATCH != none'
  output: |
    pod/loader created
- command: |
    kubectl debug loader --copy-to=loader-debug --container=loader --profile=general -- sleep 3600
    kubectl wait --for=condition=Ready pod/loader-debug --timeout=90s
    kubectl exec loader-debug -- env | grep BATCH
  output: |
    pod/loader-debug condition met
    BATCH=none
