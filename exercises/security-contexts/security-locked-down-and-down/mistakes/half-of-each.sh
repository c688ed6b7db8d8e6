# The init container still asks for root, and nginx still cannot write its process id.
# fails: non-root/starts read-only/serves

# step: non-root
kubectl patch deployment ${{ api }} --patch 'spec: {template: {spec: {securityContext: {runAsUser: ${{ uid }}}}}}'

# step: read-only
kubectl patch deployment ${{ site }} --patch '
spec:
  template:
    spec:
      containers: [{name: web, volumeMounts: [{name: cache, mountPath: /var/cache/nginx}]}]
      volumes: [{name: cache, emptyDir: {}}]'
