# The status is a guess, the probe uses the public page, and the liveness probe has the default threshold.
# fails: cause/status readiness/endpoint liveness/probe

# step: cause
mkdir -p rental-probe
echo 404 > rental-probe/status.txt

# step: readiness
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "web",
  "readinessProbe": {"httpGet": {"path": "/"}}}]}}}}'

# step: liveness
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "web",
  "livenessProbe": {"tcpSocket": {"port": 8080}, "initialDelaySeconds": ${{ delay }}, "periodSeconds": ${{ period }}}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s
