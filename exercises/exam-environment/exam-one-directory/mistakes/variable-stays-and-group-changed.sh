# fails: secret/stored secret/removed access/user-kept access/mode

# step: secret
echo ${{ token }} | kubectl create secret generic ${{ secret }} --from-file=api-token=/dev/stdin

# step: access
kubectl patch deployment ${{ app }} --patch 'spec: {template: {spec: {securityContext: {runAsGroup: ${{ gid }}}}}}'
kubectl rollout status deployment/${{ app }}
