apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen ${{ port }};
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
    matchLabels: {app: ${{ app }}, stage: live}
  template:
    metadata:
      labels: {app: ${{ app }}, stage: live}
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
          configMap: {name: ${{ app }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ pods[0] }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      default_type text/plain;
      return 500 'internal error\n';
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[0] }}
  labels: {app: ${{ app }}, stage: trial}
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
      configMap: {name: ${{ pods[0] }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ pods[1] }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      default_type text/plain;
      return 500 'internal error\n';
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[1] }}
  labels: {app: ${{ app }}-next, stage: live}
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
      configMap: {name: ${{ pods[1] }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: http}
