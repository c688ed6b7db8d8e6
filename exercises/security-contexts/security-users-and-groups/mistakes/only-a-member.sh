# The processes join the group, but the volume is not given to it.
# fails: volume/group

# step: volume
kubectl patch deployment ${{ app }} --patch '
spec: {template: {spec: {securityContext: {supplementalGroups: [${{ shared }}]}}}}'
