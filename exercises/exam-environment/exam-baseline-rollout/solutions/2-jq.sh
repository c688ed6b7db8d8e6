# step: find
mkdir -p pod-security
kubectl get deployment ${{ apps[1] }} ${{ apps[0] }} -o name > pod-security/violations.txt

# step: label
kubectl patch namespace ${{ namespace }} --patch '
metadata:
  labels: {pod-security.kubernetes.io/warn: restricted, pod-security.kubernetes.io/enforce: baseline}'

# step: fix
edit() { kubectl get deployment "$1" -o json | jq ".spec.template.spec |= ($2)" | kubectl replace -f -; }
edit ${{ apps[0] }} '.hostIPC = false | .securityContext.seccompProfile.type = "RuntimeDefault"'
edit ${{ apps[1] }} '.initContainers[0].securityContext.capabilities.add = ["FOWNER", "CHOWN"]'

# step: user
edit ${{ apps[2] }} '.containers[].securityContext += {runAsUser: ${{ uid }}, runAsNonRoot: true}'
kubectl rollout status deployments
