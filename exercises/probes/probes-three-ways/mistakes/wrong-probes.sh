# Liveness and readiness are swapped, and the command has no probe at all.
# fails: http/probe tcp/probe exec/probe
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: http
pod web-http nginx '"readinessProbe": {"httpGet": {"path": "/", "port": 80}}'

# step: tcp
pod web-tcp nginx '"livenessProbe": {"tcpSocket": {"port": 80}}'

# step: exec
kubectl run worker-exec --image=busybox -- sh -c 'touch /tmp/healthy; sleep 3600'
