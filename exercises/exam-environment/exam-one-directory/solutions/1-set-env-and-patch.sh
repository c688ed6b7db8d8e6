# step: secret
kubectl -n ${{ namespace }} set env deployment/${{ app }} --list
kubectl -n ${{ namespace }} create secret generic ${{ secret }} --from-literal=api-token=${{ token }}
kubectl -n ${{ namespace }} set env deployment/${{ app }} API_TOKEN-

# step: mount
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: files, mountPath: ${{ folder }}}]
      volumes:
        - name: files
          projected:
            sources:
              - configMap:
                  name: settings
                  items: [{key: production.conf, path: app.conf}]
              - secret:
                  name: ${{ secret }}
                  items: [{key: api-token, path: auth/token, mode: 0440}]'

# step: access
# The mode of the token is set in the volume above.
kubectl -n ${{ namespace }} patch deployment ${{ app }} \
  --patch 'spec: {template: {spec: {securityContext: {fsGroup: ${{ gid }}}}}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
