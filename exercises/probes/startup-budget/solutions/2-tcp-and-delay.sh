# step: rescue
kubectl get deployment legacy -o yaml |
  yq '.spec.template.spec.containers[0].startupProbe = {"tcpSocket": {"port": "http"}, "initialDelaySeconds": 10, "periodSeconds": 5, "failureThreshold": 12}' |
  yq '.spec.template.spec.containers[0].livenessProbe.httpGet.port = "http"' |
  yq 'del(.metadata.resourceVersion)' |
  kubectl replace -f -

# step: calculate
# Exactly on both limits, with the default threshold, and saved as JSON.
yq -o json '.spec.template.spec.containers[0].startupProbe |= (.initialDelaySeconds = 100 | .periodSeconds = 100 | del(.failureThreshold))' \
  startup-300.yaml > draft.json
mv draft.json startup-300.yaml
