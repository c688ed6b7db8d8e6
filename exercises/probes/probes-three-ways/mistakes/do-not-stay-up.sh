# The first hides nginx's configuration, the second names a tag that does not exist, and the third ends after 12 s.
# fails: http/stays-up tcp/stays-up exec/stays-up
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: http
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: web-http}
spec:
  volumes: [{name: scratch, emptyDir: {}}]
  containers:
    - name: web
      image: nginx
      volumeMounts: [{name: scratch, mountPath: /etc/nginx}]
      livenessProbe: {httpGet: {path: /, port: 80}}
YAML

# step: tcp
pod web-tcp nginx:1.91 '"readinessProbe": {"tcpSocket": {"port": 80}}'

# step: exec
pod worker-exec busybox '"command": ["sh", "-c", "touch /tmp/healthy; sleep 12"],
  "livenessProbe": {"exec": {"command": ["cat", "/tmp/healthy"]}}'
