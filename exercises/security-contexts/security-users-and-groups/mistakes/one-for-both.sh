# One user for both containers, and only the first is kept from gaining privileges.
# fails: users/shipper escalation/shipper

# step: users
kubectl patch deployment ${{ app }} --patch '
spec: {template: {spec: {securityContext: {runAsUser: ${{ uid }}, runAsGroup: ${{ gid }}}}}}'

# step: escalation
kubectl patch deployment ${{ app }} --patch '
spec: {template: {spec: {containers: [{name: writer, securityContext: {allowPrivilegeEscalation: false}}]}}}'
kubectl rollout status deployment/${{ app }}
