# The readiness probe is on the worker, and the liveness probe has the default timeout.
# fails: liveness/probe readiness/probe

# step: liveness
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "worker",
  "livenessProbe": {"exec": {"command": ["sh", "/checks/alive.sh"]}, "periodSeconds": ${{ period }}}}]}}}}'

# step: readiness
kubectl patch deployment ${{ app }} --patch '{"spec": {"minReadySeconds": ${{ settle }}, "template": {"spec": {"containers": [{"name": "worker",
  "readinessProbe": {"httpGet": {"path": "/ok", "port": ${{ port }}}}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=120s
