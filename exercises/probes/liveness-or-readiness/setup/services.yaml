${% for name, replicas in [("inventory-db", 0), ("storefront", 2), ("pricing", 1)] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  labels: {app: ${{ name }}}
spec:
  replicas: ${{ replicas }}
  # A rolling update would wait for ever for new pods that cannot be Ready while the database is away.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
${% if name != "inventory-db" %}
          env:
            - {name: DEPENDENCY_URL, value: "http://inventory-db/healthz"}
${% if name == "pricing" %}
            - {name: GRPC_PORT, value: "9090"}
${% endif %}
          livenessProbe:
${% if name == "pricing" %}
            grpc: {port: 9090, service: readiness}
${% else %}
            httpGet: {path: /readyz, port: 8080}
${% endif %}
            periodSeconds: 3
${% endif %}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ name }}
spec:
  selector: {app: ${{ name }}}
  ports:
    - ${{ "{port: 9090}" if name == "pricing" else "{port: 80, targetPort: 8080}" }}
${% endfor %}
