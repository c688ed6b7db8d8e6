${% for name in apps[:3] %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
data:
  default.conf: |
    server {
      listen ${{ port }};
      access_log off;
      default_type application/json;
      location = / { return 200 '{"app": "${{ name }}", "pod": "$hostname"}\n'; }
      location = ${{ health }} { return 200 '{"healthy": true}\n'; }
      location / { return 404; }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
  labels: {app: ${{ name }}}
spec:
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}, release: r${{ release }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: ${{ port_name if loop.index == 2 else "http" }}, containerPort: ${{ port }}}
          readinessProbe:
            httpGet: {path: ${{ "/ready" if loop.index == 3 else health }}, port: ${{ port }}}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ name }}}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ name }}
spec:
  selector:
    app: ${{ name }}
${% if loop.index == 1 %}
    release: r${{ release - 1 }}
${% endif %}
  ports:
    - {port: 80, targetPort: http}
${% endfor %}
