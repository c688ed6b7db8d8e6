# step: refused
cat > plan-refused.yaml <<EOF
apiVersion: ${{ group }}/v2
kind: SnapshotPlan
metadata:
  name: ${{ dbs[0] }}
  namespace: ${{ namespace }}
spec:
  databases: [${{ dbs[0] }}]
  cadence: ${{ cadence }}
  retention:
    copies: ${{ first_copies }}
EOF
kubectl apply -f plan-refused.yaml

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
