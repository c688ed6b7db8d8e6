${% set servers = [(site, 1, {"http": container_port}), (api, 1, {"http": container_port})] %}
${% set services = [(site, 80), (api, api_port)] %}
${% for name, replicas, ports in servers %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
data:
  default.conf: |
    server {
${% for number in ports.values() %}
      listen ${{ number }};
${% endfor %}
      default_type application/json;
      return 200 '{"app": "${{ name }}", "pod": "$hostname", "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  labels: {app: ${{ name }}}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
${% for port_name, number in ports.items() %}
            - {name: ${{ port_name }}, containerPort: ${{ number }}}
${% endfor %}
          readinessProbe:
            tcpSocket: {port: ${{ ports.values() | first }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ name }}}
${% endfor %}
${% for name, number in services %}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ name }}
spec:
  selector: {app: ${{ name }}}
  ports:
    - {name: http, port: ${{ number }}, targetPort: http}
${% endfor %}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ name }}
spec:
  ingressClassName: ${{ old_class }}
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /
            pathType: Exact
            backend:
              service: {name: ${{ site }}, port: {number: 80}}
          - path: /api
            pathType: Prefix
            backend:
              service: {name: ${{ api }}, port: {number: ${{ container_port }}}}
