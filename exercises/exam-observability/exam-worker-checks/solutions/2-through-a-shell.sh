# step: startup
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": true, "template": {"spec": {"containers": [{"name": "worker",
  "startupProbe": {"exec": {"command": ["sh", "-c", "cat /tmp/${{ flag }}"]}, "periodSeconds": 2, "failureThreshold": ${{ tries }}}}]}}}}'

# step: liveness
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "worker",
  "livenessProbe": {"exec": {"command": ["/bin/sh", "-c", "sh /checks/alive.sh"]}, "periodSeconds": ${{ period }}, "timeoutSeconds": ${{ timeout }}}}]}}}}'

# step: readiness
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": false, "minReadySeconds": ${{ settle }}, "template": {"spec": {"containers": [
  {"name": "status", "ports": [{"name": "page", "containerPort": ${{ port }}}], "readinessProbe": {"httpGet": {"path": "ok", "port": "page"}}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=120s
