apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}
data:
  default.conf: |
    server {
      listen 8080;
      default_type application/json;
      if (-f /data/index.dump) { return 500; }
      return 200 '{"app": "${{ app }}", "pod": "$hostname", "port": $server_port, "path": "$request_uri"}\n';
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ bad }}
  labels: {app: ${{ app }}, traffic: live}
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
        - {name: data, mountPath: /data}
  volumes:
    - name: conf
      configMap: {name: ${{ app }}}
    - name: data
      emptyDir: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ good }}
  labels: {app: ${{ app }}, traffic: live}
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
        - {name: data, mountPath: /data}
  volumes:
    - name: conf
      configMap: {name: ${{ app }}}
    - name: data
      emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {traffic: live}
  ports:
    - {port: 80, targetPort: http}
