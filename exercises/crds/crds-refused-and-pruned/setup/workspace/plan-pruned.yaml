apiVersion: ${{ group }}/v2
kind: SnapshotPlan
metadata:
  name: ${{ dbs[1] }}
  namespace: ${{ namespace }}
spec:
  databases: [${{ dbs[1] }}]
  cadence: Daily
  copies: ${{ second_copies }}
  storage:
    bucket: ${{ bucket }}
    encrypt: true
