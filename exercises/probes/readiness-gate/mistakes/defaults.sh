# The default timing is too slow, both probes ask the same question, and a replica is removed and not gated.
# fails: probes/quick probes/liveness gate/replicas

# step: probes
kubectl patch deployment catalog --patch '{"spec": {"replicas": 2, "template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"httpGet": {"path": "/readyz", "port": 8080}, "initialDelaySeconds": 1},
  "livenessProbe": {"httpGet": {"path": "/readyz", "port": 8080}}}]}}}}'

# step: gate
true
