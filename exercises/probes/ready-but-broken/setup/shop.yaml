${% set workloads = [
  ("orders", 1, "{app: orders}", orders_port),
  ("search", 2, "{app: search, role: web}", 8080),
  ("search-indexer", 1, "{app: search, role: indexer}", 9100),
  ("profile", 1, "{app: profile}", 8080),
  (store, 1, "{app: sessions}", 8080),
] %}
${% for name, replicas, labels, port in workloads %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: ${{ labels }}
  template:
    metadata:
      labels: ${{ labels }}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: PORT, value: "${{ port }}"}
${% if name == "profile" %}
            - {name: DEPENDENCY_URL, value: "http://sessions/healthz"}
${% endif %}
          readinessProbe:
            tcpSocket: {port: ${{ port }}}
            periodSeconds: 2
${% endfor %}
${% for name, app in [("orders", "orders"), ("search", "search"), ("profile", "profile"), (store, "sessions")] %}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ name }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: 8080}
${% endfor %}
