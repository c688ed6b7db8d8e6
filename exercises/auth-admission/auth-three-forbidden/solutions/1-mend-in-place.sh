# step: list
kubectl patch role ${{ lister }} --patch '
rules:
  - {apiGroups: [""], resources: [services], verbs: [get, list]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list]}'

# step: scale
kubectl patch role ${{ scaler }} --type=json \
  --patch '[{"op": "replace", "path": "/rules/1/resources", "value": ["deployments/scale"]}]'

# step: clean
kubectl patch rolebinding ${{ cleaner }} --patch '
subjects:
  - {kind: ServiceAccount, name: ${{ cleaner }}, namespace: ${{ namespace }}}'
