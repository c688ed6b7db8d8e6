# Named ports, a default path, tags, args in place of command, and a loop that keeps making the file.
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: http
pod web-http docker.io/library/nginx:1.27 '"ports": [{"name": "web", "containerPort": 80}],
  "livenessProbe": {"httpGet": {"port": "web"}, "periodSeconds": 2}'

# step: tcp
pod web-tcp nginx:alpine '"ports": [{"name": "web", "containerPort": 80}],
  "readinessProbe": {"tcpSocket": {"port": "web"}, "initialDelaySeconds": 5, "periodSeconds": 2}'

# step: exec
pod worker-exec busybox:1.36 '"args": ["/bin/sh", "-c", "while true; do date > /tmp/healthy; sleep 1; done"],
  "livenessProbe": {"exec": {"command": ["sh", "-c", "[ -f /tmp/healthy ]"]}, "initialDelaySeconds": 3}'
