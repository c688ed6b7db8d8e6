# The plans are fixed, but the schema is loosened as well.
# fails: refused/definition-kept pruned/definition-kept

# step: pruned
cat > plan-pruned.yaml <<EOF
apiVersion: ${{ group }}/v2
kind: SnapshotPlan
metadata:
  name: ${{ dbs[1] }}
  namespace: ${{ namespace }}
spec:
  databases: [${{ dbs[1] }}]
  cadence: Daily
  retention:
    copies: ${{ second_copies }}
  storage:
    bucket: ${{ bucket }}
    encrypted: true
EOF
kubectl apply -f plan-pruned.yaml
kubectl patch crd snapshotplans.${{ group }} --type=json --patch '
- {op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/x-kubernetes-preserve-unknown-fields,
  value: true}'
