# step: page
kubectl create configmap ${{ app }}-next --from-literal=index.html="$(cat canary-page/next.html)"

# step: canary
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${{ app }}-canary}
spec:
  selector:
    matchLabels: {track: canary}
  template:
    metadata:
      labels: {track: canary, component: web}
    spec:
      containers:
        - name: site
          image: docker.io/library/nginx:1.28
          volumeMounts: [{name: html, mountPath: /usr/share/nginx/html/index.html, subPath: index.html}]
      volumes:
        - {name: html, projected: {sources: [{configMap: {name: ${{ app }}-next}}]}}
EOF
kubectl rollout status deployment/${{ app }}-canary

# step: split
kubectl patch service ${{ app }} --type=json -p '[{"op": "replace", "path": "/spec/selector", "value": {"component": "web"}}]'
kubectl patch deployment ${{ app }}-stable -p '{"spec": {"replicas": 2}}'
kubectl rollout status deployment/${{ app }}-stable

# step: preview
kubectl create service clusterip ${{ app }}-preview --tcp=${{ port }}:80
kubectl set selector service ${{ app }}-preview track=canary
