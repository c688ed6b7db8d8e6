# Liveness and readiness are swapped, and the third Pod is never restarted.
# fails: http/probe tcp/probe exec/probe
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: http
pod web-http nginx '"readinessProbe": {"httpGet": {"path": "/", "port": 80}}'

# step: tcp
pod web-tcp nginx '"livenessProbe": {"tcpSocket": {"port": 80}}'

# step: exec
kubectl run worker-exec --image=busybox --restart=Never --override-type=strategic --overrides='{"spec": {"containers": [
  {"name": "worker-exec", "livenessProbe": {"exec": {"command": ["cat", "/tmp/healthy"]}}}]}}' \
  -- sh -c 'touch /tmp/healthy; sleep 3600'
