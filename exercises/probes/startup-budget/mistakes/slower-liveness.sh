# fails: rescue/liveness-kept rescue/startup-probe calculate/killed-in-time

# step: rescue
kubectl patch deployment legacy --type=json --patch '[{"op": "add",
  "path": "/spec/template/spec/containers/0/livenessProbe/initialDelaySeconds", "value": 60}]'

# step: calculate
sed -i 's/failureThreshold: 3 /failureThreshold: 41 /' startup-300.yaml
