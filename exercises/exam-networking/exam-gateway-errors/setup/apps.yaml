apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ site }}
data:
  default.conf: |
    server {
      listen ${{ site_port }};
      default_type application/json;
      return 200 '{"app": "${{ site }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ site }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ site }}}
  template:
    metadata:
      labels: {app: ${{ site }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: ${{ site_port }}}
          readinessProbe:
            tcpSocket: {port: ${{ site_port }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ site }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ api }}
data:
  default.conf: |
    server {
      listen ${{ api_port }};
      default_type application/json;
      return 200 '{"app": "${{ api }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ api }}
spec:
  replicas: 0
  selector:
    matchLabels: {app: ${{ api }}}
  template:
    metadata:
      labels: {app: ${{ api }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: ${{ api_port }}}
          readinessProbe:
            tcpSocket: {port: ${{ api_port }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ api }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ api }}
spec:
  selector: {app: ${{ api }}}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ site }}
spec:
  ingressClassName: nginx
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ${{ site }}-web, port: {name: ${{ port_name }}}}
          - path: /api
            pathType: Prefix
            backend:
              service: {name: ${{ api }}, port: {number: 80}}
