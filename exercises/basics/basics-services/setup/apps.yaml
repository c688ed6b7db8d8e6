${% for name, count, listen, more in [(apps[0], 2, port, " Your ticket number is " ~ ticket), (apps[1], 1, 80, "")] %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
data:
  default.conf: |
    server {
      listen ${{ listen }};
      return 200 "This is $hostname.${{ more }}\n";
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  replicas: ${{ count }}
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          volumeMounts: [{name: conf, mountPath: /etc/nginx/conf.d}]
      volumes:
        - {name: conf, configMap: {name: ${{ name }}}}
${% endfor %}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ apps[1] }}
spec:
  selector: {app: ${{ apps[1] }}-old}
  ports: [{port: 80}]
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - {name: client, image: "nginx:1.27", command: [sleep, infinity]}
