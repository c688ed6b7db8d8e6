# step: restricted
kubectl get deployment ${{ app }} -o json | jq '.metadata |= {name} | .spec.template.spec |= (
  .volumes = [{name: "pages", emptyDir: {medium: "Memory"}}]
  | (.initContainers[], .containers[]).securityContext = {
      runAsNonRoot: true, runAsUser: 65534, privileged: false, allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true, capabilities: {drop: ["ALL"]}, seccompProfile: {type: "RuntimeDefault"}})' |
  kubectl replace --force -f -
kubectl rollout status deployment/${{ app }} --timeout=120s

# step: capability
kubectl get deployment ${{ edge }} -o json | jq '.metadata |= {name} | .spec.template.spec.containers |= (
  .[].securityContext.capabilities = {drop: ["ALL"]} | .[0].securityContext.capabilities.add = ["NET_BIND_SERVICE"]
  | reverse)' | kubectl replace -f -
kubectl rollout status deployment/${{ edge }} --timeout=120s
