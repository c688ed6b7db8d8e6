apiVersion: v1
kind: Namespace
metadata:
  name: ${{ far }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ site }}
data:
  default.conf: |
    server {
      listen 8080;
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
            - {name: http, containerPort: 8080}
          readinessProbe:
            tcpSocket: {port: 8080}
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
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen 8080;
      default_type application/json;
      return 200 '{"app": "${{ app }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            tcpSocket: {port: 8080}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ app }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-v2
  namespace: ${{ far }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      default_type application/json;
      return 200 '{"app": "${{ app }}-v2", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-v2
  namespace: ${{ far }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}-v2}
  template:
    metadata:
      labels: {app: ${{ app }}-v2}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: ${{ port }}}
          readinessProbe:
            tcpSocket: {port: ${{ port }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ app }}-v2}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ site }}
spec:
  selector: {app: ${{ site }}}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ site }}
spec:
  ingressClassName: nginx
  tls:
    - hosts: [${{ host }}]
      secretName: ${{ secret }}
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ${{ site }}, port: {number: 80}}
          - path: /${{ app }}
            pathType: Prefix
            backend:
              service: {name: ${{ app }}, port: {number: 80}}
