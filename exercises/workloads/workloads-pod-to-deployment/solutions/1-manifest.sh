# step: deployment
# The labels and the spec are those in `kubectl get pod ${{ app }} -o yaml`, without what the cluster added.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: ${{ app }}, tier: ${{ tier }}}
  template:
    metadata:
      labels: {app: ${{ app }}, tier: ${{ tier }}}
    spec:
      containers:
        - name: web
          image: nginx:1.28
          env:
            - {name: SITE_ID, value: ${{ site }}}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
          volumeMounts:
            - {name: site, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: site
          configMap: {name: ${{ app }}-site}
YAML
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}

# step: retire
kubectl -n ${{ namespace }} delete pod ${{ app }}
