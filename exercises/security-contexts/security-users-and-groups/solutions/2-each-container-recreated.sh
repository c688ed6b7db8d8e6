# step: users
kubectl get deployment ${{ app }} -o json | jq '.metadata |= {name} | .spec.template.spec.containers |= (reverse | map(
  .securityContext = {runAsUser: (if .name == "writer" then ${{ uid }} else ${{ other }} end),
    runAsGroup: ${{ gid }}}))' > a.json

# step: volume
jq '.spec.template.spec.securityContext = {fsGroup: ${{ shared }}, runAsNonRoot: true, supplementalGroups: [9000]}' \
  a.json > b.json

# step: escalation
jq '.spec.template.spec.containers[].securityContext.allowPrivilegeEscalation = false' b.json |
  kubectl replace --force -f -
kubectl rollout status deployment/${{ app }}
