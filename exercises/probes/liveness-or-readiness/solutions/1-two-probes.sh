# step: http
kubectl patch deployment storefront --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 3'

# step: grpc
kubectl patch deployment pricing --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          livenessProbe:
            grpc: {port: 9090, service: liveness}
          readinessProbe:
            grpc: {port: 9090, service: readiness}
            periodSeconds: 3'

# step: recover
kubectl scale deployment inventory-db --replicas=1
