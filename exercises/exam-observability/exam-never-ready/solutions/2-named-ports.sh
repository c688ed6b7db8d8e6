# step: cause
mkdir -p rental-probe
kubectl exec deployment/${{ app }} -- curl -s -o /dev/null -w '%{http_code}' http://127.0.0.1:8080/ready > rental-probe/status.txt

# step: readiness
kubectl patch deployment ${{ app }} --type=json --patch '[
  {"op": "add", "path": "/spec/template/spec/containers/0/ports/-", "value": {"name": "ops", "containerPort": ${{ port }}}},
  {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/httpGet", "value": {"path": "${{ path }}", "port": "ops"}}]'

# step: liveness
kubectl patch deployment ${{ app }} --type=json --patch '[{"op": "add", "path": "/spec/template/spec/containers/0/livenessProbe",
  "value": {"tcpSocket": {"port": "http"}, "initialDelaySeconds": ${{ delay }}, "periodSeconds": ${{ period }}, "failureThreshold": 2}}]'
kubectl rollout status deployment/${{ app }} --timeout=90s
