# step: create
kubectl -n ${{ namespace }} create configmap ${{ map }} --from-file=default.conf=/home/learner/status-site/site.conf
kubectl -n ${{ namespace }} patch configmap ${{ map }} --patch 'immutable: true'

# step: mount
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: nginx
          volumeMounts: [{name: config, mountPath: /etc/nginx/conf.d}]
      volumes:
        - name: config
          configMap: {name: ${{ map }}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}

# step: service
grep listen /home/learner/status-site/site.conf
kubectl -n ${{ namespace }} patch service ${{ app }} --patch 'spec: {ports: [{port: 80, targetPort: ${{ port }}}]}'
