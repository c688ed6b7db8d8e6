# step: users
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      securityContext: {runAsUser: ${{ uid }}, runAsGroup: ${{ gid }}}
      containers:
        - name: writer
        - name: shipper
          securityContext: {runAsUser: ${{ other }}}'

# step: volume
kubectl patch deployment ${{ app }} --patch 'spec: {template: {spec: {securityContext: {fsGroup: ${{ shared }}}}}}'

# step: escalation
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: writer
          securityContext: {allowPrivilegeEscalation: false}
        - name: shipper
          securityContext: {allowPrivilegeEscalation: false}'
kubectl rollout status deployment/${{ app }}
