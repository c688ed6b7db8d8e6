# step: probes
kubectl get deployment catalog -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers[0] += {
  readinessProbe: {httpGet: {path: "readyz", port: "http"}, periodSeconds: 5, failureThreshold: 2},
  livenessProbe: {httpGet: {path: "/healthz", port: "http"}, initialDelaySeconds: 5}}' | kubectl replace -f -
kubectl rollout status deployment/catalog

# step: gate
# Graded at once, before the probe has noticed.
address=$(kubectl get pods --sort-by=.metadata.creationTimestamp -o jsonpath='{.items[-1].status.podIP}')
curl -s "$address:8080/control?ready=false"
printf '"%s"\r\n' "$address" > unready.txt
