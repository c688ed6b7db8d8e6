apiVersion: v1
kind: Namespace
metadata:
  name: ${{ far }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ worker }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ worker }}}
  template:
    metadata:
      labels: {app: ${{ worker }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: client
          image: nginx:1.27
          command: [sleep, "86400"]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ queue }}
  namespace: ${{ far }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      default_type application/json;
      return 200 '{"app": "${{ queue }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ queue }}
  namespace: ${{ far }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ queue }}}
  template:
    metadata:
      labels: {app: ${{ queue }}}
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
          configMap: {name: ${{ queue }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ queue }}
  namespace: ${{ far }}
spec:
  selector: {app: ${{ queue }}}
  ports:
    - {port: ${{ front }}, targetPort: ${{ port }}}
---
apiVersion: v1
kind: Pod
metadata:
  name: visitor
  namespace: ${{ far }}
  labels: {app: visitor}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: client
      image: nginx:1.27
      command: [sleep, "86400"]
