# fails: share/scratch share/page share/drafts-hidden describe/one-volume describe/files

# step: share
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes:
        - {name: out, emptyDir: {sizeLimit: ${{ limit }}}}
        - name: info
          projected:
            sources:
              - configMap: {name: location}
              - downwardAPI:
                  items:
                    - {path: pod, fieldRef: {fieldPath: metadata.name}}
                    - {path: team, fieldRef: {fieldPath: metadata.labels}}
      containers:
        - {name: writer, volumeMounts: [{name: out, mountPath: /out}]}
        - name: web
          volumeMounts: [{name: out, mountPath: /usr/share/nginx/html}, {name: info, mountPath: ${{ info }}}]'

# step: describe
kubectl rollout status deployment/${{ app }}
