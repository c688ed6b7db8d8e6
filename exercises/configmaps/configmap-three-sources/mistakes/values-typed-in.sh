# DB_HOST comes from the ConfigMap, but DB_POOL is typed in.
# fails: use/sources

# step: use
kubectl apply -f - <<END
apiVersion: v1
kind: Pod
metadata: {name: ${{ pod }}}
spec:
  containers:
    - name: app
      image: nginx:1.27
      env:
        - {name: DB_HOST, valueFrom: {configMapKeyRef: {name: database, key: DB_HOST}}}
        - {name: DB_POOL, value: "${{ pool }}"}
        - {name: THEME_COLOUR, valueFrom: {configMapKeyRef: {name: theme, key: colour}}}
      volumeMounts: [{name: routing, mountPath: ${{ folder }}}]
  volumes: [{name: routing, configMap: {name: routing}}]
END
