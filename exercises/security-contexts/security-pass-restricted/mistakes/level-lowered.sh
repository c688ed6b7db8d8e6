# The namespace is moved to baseline, the programs still run as root, and the capability is added to the default set.
# fails: restricted/enforced restricted/serves capability/enforced capability/proxy capability/stats

# step: restricted
kubectl label namespace ${{ namespace }} --overwrite pod-security.kubernetes.io/enforce=baseline
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers: [{name: web, securityContext: {privileged: false}}]
      volumes: [{name: pages, hostPath: null, emptyDir: {}}]'
kubectl rollout status deployment/${{ app }} --timeout=120s

# step: capability
kubectl patch deployment ${{ edge }} --patch '
spec: {template: {spec: {containers: [{name: proxy, securityContext: {capabilities: {add: [NET_BIND_SERVICE]}}}]}}}'
kubectl rollout status deployment/${{ edge }} --timeout=120s
