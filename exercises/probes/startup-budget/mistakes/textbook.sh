# A startup probe with the default three failures is no help; and 30 × 10 promises only 290 s.
# fails: rescue/stays-up calculate/never-early

# step: rescue
kubectl patch deployment legacy --type=json --patch '[{"op": "copy",
  "from": "/spec/template/spec/containers/0/livenessProbe", "path": "/spec/template/spec/containers/0/startupProbe"}]'

# step: calculate
sed -i 's/failureThreshold: 3 /failureThreshold: 30 /' startup-300.yaml
