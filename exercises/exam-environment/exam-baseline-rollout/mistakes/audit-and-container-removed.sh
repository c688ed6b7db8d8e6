# fails: label/levels fix/second user/containers-kept

# step: label
kubectl label namespace ${{ namespace }} \
  pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/audit=restricted

# step: fix
kubectl patch deployment ${{ apps[0] }} \
  --patch 'spec: {template: {spec: {hostIPC: null, securityContext: {seccompProfile: null}}}}'

# step: user
kubectl get deployment ${{ apps[2] }} -o json |
  jq '.spec.template.spec |= (del(.containers[1]) | .securityContext = {runAsUser: ${{ uid }}, runAsNonRoot: true})' |
  kubectl replace -f -
