apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-current
data:
  index.html: |
    <h1>Current page</h1>
---
${% for name, replicas, component, track in [("stable", 1, "web", "stable"), ("export", 0, "export", "nightly")] %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-${{ name }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: ${{ app }}, component: ${{ component }}, track: ${{ track }}}
  template:
    metadata:
      labels: {app: ${{ app }}, component: ${{ component }}, track: ${{ track }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: nginx
          image: nginx:1.27
${% if name == "stable" %}
          volumeMounts:
            - {name: page, mountPath: /usr/share/nginx/html}
      volumes:
        - name: page
          configMap: {name: ${{ app }}-current}
${% endif %}
---
${% endfor %}
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}, track: stable}
  ports:
    - {port: 80, targetPort: 80}
