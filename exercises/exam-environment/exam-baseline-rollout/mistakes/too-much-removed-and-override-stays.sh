# fails: find/named fix/rest-kept fix/first user/non-root

# step: find
mkdir -p pod-security
printf '%s\n' ${{ apps | join(' ') }} > pod-security/violations.txt

# step: fix
kubectl patch deployment ${{ apps[0] }} --patch 'spec: {template: {spec: {hostIPC: null}}}'
kubectl patch deployment ${{ apps[1] }} \
  --patch 'spec: {template: {spec: {initContainers: [{name: prepare, securityContext: null}]}}}'

# step: user
kubectl patch deployment ${{ apps[2] }} \
  --patch 'spec: {template: {spec: {securityContext: {runAsUser: ${{ uid }}, runAsNonRoot: true}}}}'
