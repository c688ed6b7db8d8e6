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
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: ${{ front }}, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ ingresses[0] }}
spec:
  ingressClassName: nginx
  tls:
    - hosts: [${{ host }}]
      secretName: ${{ old[0] }}
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ${{ app }}, port: {number: ${{ front }}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ ingresses[1] }}
spec:
  ingressClassName: nginx
  tls:
    - hosts: [${{ staff }}]
      secretName: ${{ old[1] }}
  rules:
    - host: ${{ staff }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ${{ app }}, port: {number: ${{ front }}}}
