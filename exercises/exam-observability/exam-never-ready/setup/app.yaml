apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-nginx
data:
  default.conf: |
    # Public pages
    server {
      listen 8080;
      access_log off;
      location = / { return 200 "welcome\n"; }
      location / { return ${{ status }}; }
    }
    # Endpoints for operations
    server {
      listen ${{ port }};
      access_log off;
      location = /version { return 200 "2.4\n"; }
      location = ${{ path }} { return 200 "ready\n"; }
      location / { return 404; }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: nginx:1.27
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /ready, port: http}
            periodSeconds: 2
          volumeMounts:
            - {name: config, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: config
          configMap: {name: ${{ app }}-nginx}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: http}
