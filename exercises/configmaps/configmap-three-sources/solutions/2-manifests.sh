# step: create
kubectl create -f - <<EOF
apiVersion: v1
kind: ConfigMap
metadata: {name: theme}
data: {colour: ${{ colour }}, columns: "${{ columns }}"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: database}
data: {DB_HOST: ${{ host }}, DB_POOL: "${{ pool }}"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: routing}
data:
  routes.conf: |-
    /cart cart-${{ route }}
    /help help-desk
EOF

# step: use
kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: ${{ pod }}}
spec:
  containers:
    - name: whatever
      image: docker.io/library/nginx:1.27
      envFrom: [{configMapRef: {name: theme}}]
      env:
        - {name: THEME_COLOUR, value: $(colour)}
        - {name: DB_HOST, valueFrom: {configMapKeyRef: {name: database, key: DB_HOST}}}
        - {name: DB_POOL, valueFrom: {configMapKeyRef: {name: database, key: DB_POOL}}}
      volumeMounts: [{name: files, mountPath: ${{ folder }}/routes.conf, subPath: routes.conf}]
  volumes: [{name: files, projected: {sources: [{configMap: {name: routing}}]}}]
EOF
kubectl wait pod/${{ pod }} --for=condition=Ready --timeout=60s
