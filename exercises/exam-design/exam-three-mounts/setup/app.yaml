apiVersion: v1
kind: Secret
metadata:
  name: site-credentials
stringData:
  ${{ key }}: ${{ token }}
  username: webmaster
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: site-notice
data:
  notice.html: |
    notice ${{ notice }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: nginx
          image: nginx:1.27
          volumeMounts:
            - {name: credentials, mountPath: /etc/site}
            - {name: notice, mountPath: /usr/share/nginx/html}
            - {name: cache, mountPath: /var/cache/site}
      volumes:
        - name: credentials
          secret:
            secretName: site-credentials
            items:
              - {key: token, path: token}
        - name: notice
          configMap: {name: site-notice}
        - name: cache
          hostPath: {path: /var/disks/${{ ns }}-cache, type: DirectoryOrCreate}
