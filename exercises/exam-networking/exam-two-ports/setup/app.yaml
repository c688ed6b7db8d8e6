apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen ${{ web }};
      listen ${{ metrics }};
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
          readinessProbe:
            tcpSocket: {port: ${{ web }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ app }}}
