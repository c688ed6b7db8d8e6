# step: restricted
# In a patch, null removes a field.
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        - name: render
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
      containers:
        - name: web
          securityContext:
            privileged: null
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
      volumes:
        - {name: pages, hostPath: null, emptyDir: {}}'
kubectl rollout status deployment/${{ app }} --timeout=120s

# step: capability
kubectl patch deployment ${{ edge }} --patch '
spec:
  template:
    spec:
      containers:
        - name: proxy
          securityContext:
            capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}
        - name: stats
          securityContext:
            capabilities: {drop: [ALL]}'
kubectl rollout status deployment/${{ edge }} --timeout=120s
