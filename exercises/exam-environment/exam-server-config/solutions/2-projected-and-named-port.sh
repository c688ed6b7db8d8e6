# step: create
kubectl create configmap ${{ map }} --from-literal=default.conf="$(cat status-site/site.conf)" --dry-run=client -o json |
  jq '.immutable = true' | kubectl apply -f -

# step: mount
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: nginx
          ports: [{name: web, containerPort: ${{ port }}}]
          volumeMounts: [{name: site, mountPath: /etc/nginx/conf.d/}]
      volumes:
        - name: site
          projected: {sources: [{configMap: {name: ${{ map }}}}]}'
kubectl rollout status deployment/${{ app }}

# step: service
kubectl patch service ${{ app }} --patch 'spec: {ports: [{port: 80, targetPort: web}]}'
