apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ backend }}
data:
  default.conf: |
    server {
        listen 8080;
        if ($http_x_client_id != "${{ client }}") { return 403 "unknown client\n"; }
        location / { return 200 "table ${{ table }} for $uri from $hostname\n"; }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ backend }}
spec:
  selector:
    matchLabels: {app: ${{ backend }}}
  template:
    metadata:
      labels: {app: ${{ backend }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.28
          volumeMounts:
            - {name: config, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: config
          configMap: {name: ${{ backend }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ backend }}
spec:
  selector: {app: ${{ backend }}}
  ports:
    - {port: ${{ service_port }}, targetPort: 8080}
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
        - name: app
          image: nginx:1.28
          command:
            - sh
            - -c
            - ${{ script }}
          ports:
            - containerPort: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: 8080}
