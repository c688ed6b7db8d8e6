${% set servers = [(store, 1, {"data": port, "metrics": metrics_port})] %}
apiVersion: v1
kind: Namespace
metadata:
  name: ${{ namespace }}-monitoring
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
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ store }}
spec:
  selector: {app: ${{ store }}}
  ports:
    - {name: data, port: ${{ port }}}
    - {name: metrics, port: ${{ metrics_port }}}
${% for name, home in [(client, namespace), (collector, namespace ~ "-monitoring")] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  namespace: ${{ home }}
spec:
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: client
          image: busybox:1.37
          command: [sleep, "86400"]
${% endfor %}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ store }}
spec:
  podSelector:
    matchLabels: {app: ${{ store }}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app: ${{ client }}}
      ports:
        - {protocol: TCP, port: ${{ port }}}
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: ${{ namespace }}-monitoring}
        - podSelector:
            matchLabels: {app: ${{ collector }}}
      ports:
        - {protocol: TCP, port: ${{ metrics_port }}}
