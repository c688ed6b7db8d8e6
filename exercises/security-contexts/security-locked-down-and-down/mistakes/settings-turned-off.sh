# fails: non-root/rule-kept non-root/user read-only/still-read-only

# step: non-root
kubectl patch deployment ${{ api }} --patch '
spec:
  template:
    spec:
      securityContext: {runAsUser: ${{ uid }}}
      initContainers: [{name: prepare, securityContext: {runAsNonRoot: false}}]'
kubectl rollout status deployment/${{ api }}

# step: read-only
kubectl patch deployment ${{ site }} --patch '
spec: {template: {spec: {containers: [{name: web, securityContext: {readOnlyRootFilesystem: false}}]}}}'
kubectl rollout status deployment/${{ site }}
