apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ api }}
spec:
  selector:
    matchLabels: {app: ${{ api }}}
  template:
    metadata:
      labels: {app: ${{ api }}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
      initContainers:
        - name: prepare
          image: busybox:1.37
          command: [sh, -c, "date > /state/started"]
          securityContext:
            runAsUser: 0
          volumeMounts:
            - {name: state, mountPath: /state}
      containers:
        - name: app
          image: lab.test/app:v1
          volumeMounts:
            - {name: state, mountPath: /state}
      volumes:
        - name: state
          emptyDir: {}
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
          securityContext:
            readOnlyRootFilesystem: true
          readinessProbe:
            tcpSocket: {port: 80}
            periodSeconds: 2
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ site }}
spec:
  selector: {app: ${{ site }}}
  ports:
    - port: 80
