# The pod is admitted, but its image would run as root. Both containers of the other get the capability.
# fails: restricted/serves capability/stats

# step: restricted
kubectl get deployment ${{ app }} -o json | jq '.metadata |= {name} | .spec.template.spec |= (
  .volumes = [{name: "pages", emptyDir: {}}]
  | (.initContainers[], .containers[]).securityContext = {
      runAsNonRoot: true, allowPrivilegeEscalation: false,
      capabilities: {drop: ["ALL"]}, seccompProfile: {type: "RuntimeDefault"}})' | kubectl replace -f -

# step: capability
kubectl get deployment ${{ edge }} -o json | jq '.metadata |= {name}
  | .spec.template.spec.containers[].securityContext.capabilities = {drop: ["ALL"], add: ["NET_BIND_SERVICE"]}' |
  kubectl replace -f -
kubectl rollout status deployment/${{ edge }} --timeout=120s
