# fails: exec/probe-notices
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: exec
pod worker-exec busybox '"command": ["sh", "-c", "touch /tmp/healthy; sleep 3600"],
  "livenessProbe": {"exec": {"command": ["touch", "/tmp/healthy"]}}'
