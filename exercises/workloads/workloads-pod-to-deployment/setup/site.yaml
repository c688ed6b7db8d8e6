apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-site
data:
  default.conf: |
    server {
        listen 8080;
        location = /healthz { access_log off; return 200 "ok\n"; }
        location / { return 200 "edition ${{ edition }} from $hostname\n"; }
    }
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
  labels: {app: ${{ app }}, tier: ${{ tier }}}
spec:
  restartPolicy: OnFailure
  terminationGracePeriodSeconds: 1
  containers:
    - name: web
      image: nginx:1.28
      env:
        - {name: SITE_ID, value: ${{ site }}}
      ports:
        - {name: http, containerPort: 8080}
      readinessProbe:
        httpGet: {path: /healthz, port: http}
        periodSeconds: 2
      volumeMounts:
        - {name: site, mountPath: /etc/nginx/conf.d}
  volumes:
    - name: site
      configMap: {name: ${{ app }}-site}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}, tier: ${{ tier }}}
  ports:
    - {port: 80, targetPort: http}
