apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ backend }}
spec:
  selector:
    matchLabels: {app: ${{ backend }}}
  template:
    metadata:
      labels: {app: ${{ backend }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.test/app:v2
          ports:
            - containerPort: 8080
          readinessProbe:
            tcpSocket: {port: 8080}
            periodSeconds: 2
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-settings
data:
  DEPENDENCY_URL: http://${{ backend }}-${{ stale }}/
  PORT: "${{ port }}"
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
      initContainers:
        - name: wait
          image: busybox:1.37
          command:
            - sh
            - -c
            - |
              until nslookup ${{ service }}.${{ namespace }}.svc.cluster.local >/dev/null; do
                echo "waiting for the name ${{ service }} to resolve"
                sleep 2
              done
      containers:
        - name: app
          image: lab.test/app:v1
          envFrom:
            - configMapRef: {name: ${{ app }}-settings}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /, port: ${{ port }}}
            periodSeconds: 3
            timeoutSeconds: 3
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: http}
