apiVersion: v1
kind: Secret
metadata:
  name: site-licence
stringData:
  OWNER: ${{ owner }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: template-store
spec:
  selector:
    matchLabels: {app: template-store}
  template:
    metadata:
      labels: {app: template-store, site: public}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: store
          image: busybox:1.37
          command: [sh, -c, "echo layout ${{ layout }}, licensed to OWNER > /tmp/page.tpl; exec httpd -f -p 8090 -h /tmp"]
          ports:
            - containerPort: 8090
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
      labels: {app: ${{ app }}, site: public}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: render
          image: busybox:1.37
          command: [sh, -c, "${{ render }}"]
          volumeMounts:
            - {name: scratch, mountPath: /work}
            - {name: site, mountPath: /site}
            - {name: logs, mountPath: /logs}
        - name: fetch
          image: busybox:1.37
          command: [sh, -c, "${{ fetch }}"]
          volumeMounts:
            - {name: downloads, mountPath: /work}
            - {name: logs, mountPath: /logs}
        - name: shipper
          image: busybox:1.37
          command: [sh, -c, "touch /logs/start.log; exec tail -n +1 -f /logs/start.log"]
          volumeMounts:
            - {name: logs, mountPath: /logs}
      containers:
        - name: web
          image: busybox:1.37
          command: [httpd, -f, -p, "8080", -h, /site]
          envFrom:
            - secretRef: {name: site-licence}
          volumeMounts:
            - {name: site, mountPath: /site}
      volumes:
        - {name: downloads, emptyDir: {}}
        - {name: scratch, emptyDir: {}}
        - {name: site, emptyDir: {}}
        - {name: logs, emptyDir: {}}
