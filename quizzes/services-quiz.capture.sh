# question: node-port
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  type: NodePort
  clusterIP: 10.96.0.117
  selector: {app: shop}
  ports: [{port: 8000, nodePort: 31250}]
YAML

# question: slice-without-port
kubectl create deployment api --image=nginx:1.27 --replicas=2
kubectl rollout status deployment/api --timeout=120s
kubectl expose deployment api --port=80 --target-port=http
timeout 60 sh -c 'until kubectl get endpointslices -l kubernetes.io/service-name=api | grep -q ,; do sleep 0.5; done'
