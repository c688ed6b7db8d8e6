# step: create
kubectl create configmap theme --from-literal=colour=${{ colour }} --from-literal=columns=${{ columns }}
kubectl create configmap database --from-env-file=configmap-three-sources/database.env
kubectl create configmap routing --from-file=routes.conf=configmap-three-sources/routes-draft.conf

# step: use
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pod }}
spec:
  containers:
    - name: app
      image: nginx:1.27
      envFrom:
        - configMapRef: {name: database}
      env:
        - name: THEME_COLOUR
          valueFrom:
            configMapKeyRef: {name: theme, key: colour}
      volumeMounts:
        - {name: routing, mountPath: ${{ folder }}}
  volumes:
    - name: routing
      configMap: {name: routing}
EOF
kubectl wait pod/${{ pod }} --for=condition=Ready --timeout=60s
