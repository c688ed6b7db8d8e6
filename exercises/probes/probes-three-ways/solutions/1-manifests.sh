# step: http
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata:
  name: web-http
spec:
  containers:
    - name: web
      image: nginx
      livenessProbe:
        httpGet:
          path: /
          port: 80
YAML

# step: tcp
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata:
  name: web-tcp
spec:
  containers:
    - name: web
      image: nginx
      readinessProbe:
        tcpSocket:
          port: 80
YAML

# step: exec
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata:
  name: worker-exec
spec:
  containers:
    - name: worker
      image: busybox
      command: [sh, -c, "touch /tmp/healthy; sleep infinity"]
      livenessProbe:
        exec:
          command: [cat, /tmp/healthy]
YAML
