apiVersion: ${{ group }}/v1
kind: SnapshotPlan
metadata:
  name: ${{ dbs[0] }}
  namespace: ${{ namespace }}
spec:
  databases: ${{ dbs[0] }}
  cadence: ${{ cadence | lower }}
  retention:
    copies: "${{ first_copies }}"
