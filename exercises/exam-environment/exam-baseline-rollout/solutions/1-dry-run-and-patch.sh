# step: find
kubectl label namespace ${{ namespace }} pod-security.kubernetes.io/enforce=baseline --dry-run=server
mkdir -p /home/learner/pod-security
printf '%s\n' ${{ apps[0] }} ${{ apps[1] }} > /home/learner/pod-security/violations.txt

# step: label
kubectl label namespace ${{ namespace }} \
  pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/warn=restricted

# step: fix
kubectl -n ${{ namespace }} patch deployment ${{ apps[0] }} \
  --patch 'spec: {template: {spec: {hostIPC: null, securityContext: {seccompProfile: null}}}}'
kubectl -n ${{ namespace }} patch deployment ${{ apps[1] }} --patch '
spec:
  template:
    spec:
      initContainers:
        - name: prepare
          securityContext:
            capabilities:
              add: [CHOWN, FOWNER]'

# step: user
kubectl -n ${{ namespace }} patch deployment ${{ apps[2] }} --patch '
spec:
  template:
    spec:
      securityContext: {runAsUser: ${{ uid }}, runAsNonRoot: true}
      containers:
        - name: cleanup
          securityContext: null'
kubectl -n ${{ namespace }} rollout status deployments
