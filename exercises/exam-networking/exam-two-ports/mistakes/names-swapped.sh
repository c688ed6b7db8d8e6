# The two names are on the wrong ports.
# fails: ports/named service/answers

# step: ports
kubectl -n ${{ ns }} patch deployment ${{ app }} --type=json --patch '
- op: add
  path: /spec/template/spec/containers/0/ports
  value: [{name: metrics, containerPort: ${{ web }}}, {name: web, containerPort: ${{ metrics }}}]'
kubectl -n ${{ ns }} rollout status deployment/${{ app }}
