apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen 80;
      location = / { return 200 '${{ app }}\n'; }
      location / { return 404; }
    }
    server {
      listen ${{ port }};
      if ($http_x_health_key != "${{ key }}") { return 403; }
      location = /alive { return 200 'alive\n'; }
      location = /serving { return 200 'serving\n'; }
      location / { return 404; }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  labels: {app: ${{ app }}}
spec:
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
          command: [sh, -c, "sleep 3; exec nginx -g 'daemon off;'"]
          ports:
            - {name: http, containerPort: 80}
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ app }}}
