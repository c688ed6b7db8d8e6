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
      initContainers:
        - name: render
          image: busybox:1.37
          command: [sh, -c, "echo edition ${{ edition }} > /pages/index.html"]
          volumeMounts:
            - {name: pages, mountPath: /pages}
      containers:
        - name: web
          image: busybox:1.37
          command: [httpd, -f, -p, "8080", -h, /pages]
          securityContext:
            privileged: true
          volumeMounts:
            - {name: pages, mountPath: /pages}
      volumes:
        - name: pages
          hostPath: {path: /var/tmp/${{ namespace }}-pages, type: DirectoryOrCreate}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ edge }}
spec:
  selector:
    matchLabels: {app: ${{ edge }}}
  template:
    metadata:
      labels: {app: ${{ edge }}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
        runAsUser: ${{ uid }}
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: proxy
          image: busybox:1.37
          command: [sleep, "86400"]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add: [NET_ADMIN, NET_BIND_SERVICE, NET_RAW]
        - name: stats
          image: busybox:1.37
          command: [sleep, "86400"]
          securityContext:
            allowPrivilegeEscalation: false
