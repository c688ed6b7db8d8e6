apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ web }}
data:
  default.conf: |
    server {
      listen ${{ web_port }};
      default_type application/json;
      return 200 '{"app": "${{ web }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ web }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ web }}}
  template:
    metadata:
      labels: {app: ${{ web }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: ${{ web_port }}}
          readinessProbe:
            tcpSocket: {port: ${{ web_port }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ web }}}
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
  replicas: 1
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
  name: ${{ web }}
spec:
  selector: {app: ${{ web }}}
  ports:
    - {port: 80, targetPort: ${{ web_port }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ api }}
spec:
  selector: {app: ${{ api }}}
  ports:
    - {port: 80, targetPort: ${{ api_port }}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ web }}
spec:
  ingressClassName: nginx
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ${{ web }}, port: {number: 80}}
