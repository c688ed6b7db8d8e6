# step: non-root
kubectl patch deployment ${{ api }} --type=json --patch '
- {op: add, path: /spec/template/spec/securityContext/runAsUser, value: ${{ uid }}}
- {op: remove, path: /spec/template/spec/initContainers/0/securityContext/runAsUser}'
kubectl rollout status deployment/${{ api }}

# step: read-only
kubectl patch deployment ${{ site }} --patch '
spec:
  template:
    spec:
      containers:
        - name: web
          volumeMounts:
            - {name: cache, mountPath: /var/cache/nginx}
            - {name: run, mountPath: /var/run}
      volumes:
        - {name: cache, emptyDir: {}}
        - {name: run, emptyDir: {}}'
kubectl rollout status deployment/${{ site }} --timeout=120s
