apiVersion: v1
kind: Namespace
metadata:
  name: ${{ ns }}-mobile
---
apiVersion: v1
kind: Namespace
metadata:
  name: ${{ ns }}-trial
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      listen ${{ admin_port }};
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
            - {name: api, containerPort: ${{ port }}}
            - {name: admin, containerPort: ${{ admin_port }}}
          readinessProbe:
            tcpSocket: {port: ${{ port }}}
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
    - {name: api, port: ${{ port }}}
    - {name: admin, port: ${{ admin_port }}}
---
apiVersion: v1
kind: Pod
metadata:
  name: client
  namespace: ${{ ns }}-mobile
  labels: {app: client}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: client
      image: nginx:1.27
      command: [sleep, "86400"]
---
apiVersion: v1
kind: Pod
metadata:
  name: client
  namespace: ${{ ns }}-trial
  labels: {app: client}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: client
      image: nginx:1.27
      command: [sleep, "86400"]
