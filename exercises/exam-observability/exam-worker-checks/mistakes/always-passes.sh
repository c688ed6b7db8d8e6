# The startup probe creates the file, and the waiting time is put into the probe.
# fails: startup/probe readiness/available

# step: startup
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "worker",
  "startupProbe": {"exec": {"command": ["touch", "/tmp/${{ flag }}"]}, "periodSeconds": 2, "failureThreshold": ${{ tries }}}}]}}}}'

# step: readiness
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "status",
  "readinessProbe": {"httpGet": {"path": "/ok", "port": ${{ port }}}, "initialDelaySeconds": ${{ settle }}}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=120s
