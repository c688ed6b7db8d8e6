# A paused Deployment makes no new pod; and the log is not used when the exit code is 0.
# fails: fallback/message path/message

# step: fallback
kubectl patch deployment ledger --patch '{"spec": {"paused": true, "template": {"spec": {"containers": [{"name": "app",
  "terminationMessagePolicy": "FallbackToLogsOnError"}]}}}}'

# step: path
yq -i '.spec.containers[0].terminationMessagePolicy = "FallbackToLogsOnError"' migrate.yaml
kubectl replace --force -f migrate.yaml
