# step: budget
kubectl apply -f - <<'YAML'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api-pdb}
spec:
  maxUnavailable: 30%
  selector:
    matchExpressions: [{key: app, operator: In, values: [api]}]
YAML

# step: drain
kubectl cordon worker-2
kubectl drain worker-2 --delete-emptydir-data --force
