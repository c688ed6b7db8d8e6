apiVersion: v1
kind: Namespace
metadata:
  name: ${{ namespace }}-finance
${% for kind, name, home in [("StatefulSet", store, namespace), ("Deployment", remote, namespace ~ "-finance")] %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
  namespace: ${{ home }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      default_type application/json;
      return 200 '{"app": "${{ name }}", "pod": "$hostname"}\n';
    }
---
apiVersion: apps/v1
kind: ${{ kind }}
metadata:
  name: ${{ name }}
  namespace: ${{ home }}
spec:
${% if kind == "StatefulSet" %}
  replicas: 2
  serviceName: ${{ peers }}
  podManagementPolicy: Parallel
${% endif %}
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
          ports:
            - {name: http, containerPort: ${{ port }}}
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ name }}}
${% endfor %}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ remote }}
  namespace: ${{ namespace }}-finance
spec:
  selector: {app: ${{ remote }}}
  ports:
    - {port: 80, targetPort: http}
