apiVersion: v1
kind: Namespace
metadata:
  name: ${{ far }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ api }}
  namespace: ${{ far }}
data:
  default.conf: |
    server {
      listen 127.0.0.1:${{ port }};
      default_type application/json;
      return 200 '{"app": "${{ api }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ api }}
  namespace: ${{ far }}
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
            - {name: http, containerPort: ${{ port }}}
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
  namespace: ${{ far }}
spec:
  selector: {app: ${{ api }}}
  ports:
    - {port: ${{ front }}, targetPort: ${{ front }}, protocol: UDP}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ client }}-settings
data:
  BACKEND_URL: http://${{ api }}:${{ port }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ client }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ client }}}
  template:
    metadata:
      labels: {app: ${{ client }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: client
          image: nginx:1.27
          command: [sh, -c, 'while true; do curl -sS -m 2 "$BACKEND_URL"; sleep 20; done']
          envFrom:
            - configMapRef: {name: ${{ client }}-settings}
