# Written by `labapp content capture`.
captured:
- command: |
    kubectl run plain --image=busybox:1.37 -- sleep 3600
    kubectl wait --for=condition=Ready pod/plain --timeout=60s
    kubectl exec plain -- id
  output: |
    pod/plain created
    pod/plain condition met
    uid=0(root) gid=0(root) groups=0(root)
- command: |
    kubectl apply -f locked.yaml
    kubectl wait --for=condition=Ready pod/locked --timeout=60s
    kubectl exec locked -- id
  output: |
    pod/locked created
    pod/locked condition met
    uid=10001 gid=3000 groups=3000,4000
- command: |
    kubectl exec locked -- touch /data/note
    kubectl exec locked -- ls -ln /data/note
  output: |
    -rw-r--r--    1 10001    4000             0 Dec 31 07:47 /data/note
- command: |
    kubectl apply -f no-user.yaml
  output: |
    pod/no-user created
- command: |
    kubectl get pod no-user
    kubectl get pod no-user -o jsonpath='{.status.containerStatuses[0].state.waiting.message}{"\n"}'
  output: |
    NAME      READY   STATUS                       RESTARTS   AGE
    no-user   0/1     CreateContainerConfigError   0          2s
    container has runAsNonRoot and image will run as root (pod: "no-user_default(50a18fa2-b5ae-4e0b-9e83-d773ca6ca96f)", container: app)
- command: |
    kubectl exec locked -- touch /tmp/note
  output: |
    touch: /tmp/note: Read-only file system
    command terminated with exit code 1
- command: |
    kubectl exec plain -- grep -E 'CapEff|CapBnd|NoNewPrivs' /proc/1/status
    kubectl exec locked -- grep -E 'CapEff|CapBnd|NoNewPrivs' /proc/1/status
  output: |
    CapEff:	00000000a80425fb
    CapBnd:	00000000a80425fb
    NoNewPrivs:	0
    CapEff:	0000000000000000
    CapBnd:	0000000000000000
    NoNewPrivs:	1
- command: |
    kubectl create namespace strict
    kubectl label namespace strict pod-security.kubernetes.io/enforce=restricted
  output: |
    namespace/strict created
    namespace/strict labeled
- command: |
    kubectl run plain -n strict --image=busybox:1.37 -- sleep 3600
  output: |
    Error from server (Forbidden): pods "plain" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "plain" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "plain" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "plain" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "plain" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
- command: |
    kubectl apply -n strict -f locked.yaml
  output: |
    pod/locked created
