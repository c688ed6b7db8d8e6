# The probe is now honest, and says that the address is still wrong.
# fails: profile/rolled-out

# step: profile
kubectl patch deployment profile --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "env": [{"name": "DEPENDENCY_URL", "value": "http://${{ store }}:8080/healthz"}],
  "readinessProbe": {"tcpSocket": null, "httpGet": {"path": "/readyz", "port": 8080}}}]}}}}'
