apiVersion: v1
kind: ConfigMap
metadata:
  name: broker
data:
  ${{ key }}: jobs-${{ suffix }}
  dead-letters: failed-${{ suffix }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: defaults
data: {BATCH_SIZE: "10", RETRIES: "${{ retries }}"}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: production
data: {BATCH_SIZE: "${{ batch }}"}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: crawlers
data:
  rules: |
    User-agent: *
    Disallow: /${{ suffix }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ worker }}
spec:
  selector:
    matchLabels: {app: ${{ worker }}}
  template:
    metadata:
      labels: {app: ${{ worker }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          envFrom:
            - configMapRef: {name: production}
            - configMapRef: {name: defaults}
          env:
            - name: QUEUE
              valueFrom:
                configMapKeyRef: {name: broker, key: queue-name}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ site }}
spec:
  selector:
    matchLabels: {app: ${{ site }}}
  template:
    metadata:
      labels: {app: ${{ site }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: nginx:1.27
          volumeMounts:
            - {name: extra, mountPath: /usr/share/nginx/html}
      volumes:
        - name: extra
          configMap:
            name: crawlers
            items:
              - {key: rules, path: robots.txt}
