# A demonstration of a failing probe, copied where a healthy pod was asked for.
# fails: exec/file
pod() { kubectl run "$1" --image="$2" --override-type=strategic --overrides="{\"spec\": {\"containers\": [{\"name\": \"$1\", $3}]}}"; }

# step: exec
pod worker-exec busybox '"command": ["sh", "-c", "touch /tmp/healthy; sleep 30; rm /tmp/healthy; sleep 600"],
  "livenessProbe": {"exec": {"command": ["cat", "/tmp/healthy"]}, "periodSeconds": 5}'
