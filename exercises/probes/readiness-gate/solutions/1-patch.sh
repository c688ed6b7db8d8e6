# step: probes
kubectl patch deployment catalog --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}'
kubectl rollout status deployment/catalog

# step: gate
pod=$(kubectl get pods -l app=catalog --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
kubectl exec "$pod" -- wget -qO- 'localhost:8080/control?ready=false'
kubectl wait "$pod" --for=condition=Ready=false --timeout=2m
kubectl get endpointslices -l kubernetes.io/service-name=catalog -o json |
  jq -r '.items[].endpoints[] | select(.conditions | .ready or .terminating | not) | .addresses[0]' > unready.txt
