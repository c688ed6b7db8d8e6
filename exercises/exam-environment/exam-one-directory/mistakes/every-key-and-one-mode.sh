# fails: mount/map-kept mount/files access/other-mode

# step: mount
kubectl patch configmap settings --type=json \
  --patch '[{"op": "move", "from": "/data/production.conf", "path": "/data/app.conf"}]'
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: files, mountPath: ${{ folder }}}]
      volumes:
        - name: files
          projected:
            defaultMode: 0440
            sources:
              - configMap: {name: settings}
              - secret: {name: ${{ secret }}, items: [{key: api-token, path: auth/token}]}'
