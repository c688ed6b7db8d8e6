apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ pods[0] }}
data:
  default.conf: |
    server {
      listen 8080;
      listen ${{ status }};
      default_type text/plain;
      return 200 "${{ code }}-$server_port\n";
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[0] }}
  labels: {app: tiles, tier: cache, track: stable}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: server
      image: nginx:1.27
      ports:
        - {name: http, containerPort: 8080}
        - {name: status, containerPort: ${{ status }}}
      readinessProbe:
        tcpSocket: {port: 8080}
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
      listen 8080;
      listen ${{ status }};
      default_type text/plain;
      return 200 "${{ other_code }}-$server_port\n";
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[1] }}
  labels: {app: tiles, tier: render, track: canary}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: server
      image: nginx:1.27
      ports:
        - {name: http, containerPort: 8080}
        - {name: status, containerPort: ${{ status }}}
      readinessProbe:
        tcpSocket: {port: 8080}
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
  name: ${{ services[0] }}
spec:
  selector: {app: tiles, tier: cache}
  ports:
    - {name: http, port: 80, targetPort: 8080}
    - {name: status, port: ${{ front }}, targetPort: ${{ status }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ services[1] }}
spec:
  type: NodePort
  selector: {app: tiles, track: canary}
  ports:
    - {name: http, port: 80, targetPort: 8080, nodePort: ${{ node_ports[0] }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ services[2] }}
spec:
  type: NodePort
  selector: {app: tiles, tier: cache, track: canary}
  ports:
    - {name: status, port: ${{ front }}, targetPort: ${{ status }}, nodePort: ${{ node_ports[1] }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ services[3] }}
spec:
  selector: {app: tiles, tier: render}
  ports:
    - {name: http, port: 80, targetPort: 8080}
    - {name: status, port: ${{ front }}, targetPort: ${{ status }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ services[4] }}
spec:
  type: NodePort
  selector: {app: tile, track: stable}
  ports:
    - {name: http, port: 8080, targetPort: 8080, nodePort: ${{ node_ports[2] }}}
