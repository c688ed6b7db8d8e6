# question: non-root
kubectl run api --image=busybox:1.37 --overrides='{"spec": {"securityContext": {"runAsNonRoot": true}}}' -- sleep 3600
kubectl wait pod/api --timeout=90s \
  --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CreateContainerConfigError
timeout 60 sh -c 'until kubectl describe pod api | grep "Error: "; do sleep 0.5; done'
