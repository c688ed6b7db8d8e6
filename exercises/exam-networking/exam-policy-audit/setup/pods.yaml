apiVersion: v1
kind: Pod
metadata:
  name: ${{ web }}
  labels: {app: ${{ web }}, tier: frontend}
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
  name: ${{ api }}
data:
  default.conf: |
    server {
      listen ${{ ports[2] }};
      listen ${{ ports[1] }};
      listen ${{ ports[0] }};
      default_type application/json;
      return 200 '{"app": "${{ api }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ api }}
  labels: {app: ${{ api }}, tier: backend}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: server
      image: nginx:1.27
      ports:
        - {name: admin, containerPort: ${{ ports[2] }}}
        - {name: http, containerPort: ${{ ports[1] }}}
        - {name: rest, containerPort: ${{ ports[0] }}}
      readinessProbe:
        tcpSocket: {port: ${{ ports[2] }}}
        periodSeconds: 2
      volumeMounts:
        - {name: conf, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: conf
      configMap: {name: ${{ api }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ db }}
data:
  default.conf: |
    server {
      listen 7000;
      default_type application/json;
      return 200 '{"app": "${{ db }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ db }}
  labels: {app: ${{ db }}, tier: storage}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: server
      image: nginx:1.27
      ports:
        - {name: data, containerPort: 7000}
      readinessProbe:
        tcpSocket: {port: 7000}
        periodSeconds: 2
      volumeMounts:
        - {name: conf, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: conf
      configMap: {name: ${{ db }}}
