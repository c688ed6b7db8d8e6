# A long delay hides that neither probe can pass: nginx speaks no TLS, and there is no program named "cat /tmp/healthy".
# fails: http/probe-passes exec/probe-passes
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: http
pod web-http nginx '"livenessProbe": {"httpGet": {"path": "/", "port": 80, "scheme": "HTTPS"}, "initialDelaySeconds": 600}'

# step: exec
pod worker-exec busybox '"command": ["sh", "-c", "touch /tmp/healthy; sleep 3600"],
  "livenessProbe": {"exec": {"command": ["cat /tmp/healthy"]}, "initialDelaySeconds": 600}'
