# The processes join the group, but the volume is not given to it. The command of `shipper` is replaced too.
# fails: volume/group users/containers-kept volume/containers-kept escalation/containers-kept

# step: volume
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      securityContext: {supplementalGroups: [${{ shared }}]}
      containers:
        - name: writer
        - {name: shipper, command: [sleep, "86400"]}'
