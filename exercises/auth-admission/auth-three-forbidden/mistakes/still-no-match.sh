# fails: list/allowed scale/allowed clean/allowed

# step: list
kubectl patch role ${{ lister }} --type=json \
  --patch '[{"op": "replace", "path": "/rules/0/apiGroups", "value": ["apps"]}]'

# step: scale
kubectl patch role ${{ scaler }} --type=json --patch '
- {op: replace, path: /rules/1, value: {apiGroups: [apps], resources: [deployments/scale], verbs: [update]}}'

# step: clean
kubectl patch rolebinding ${{ cleaner }} --patch '
subjects:
  - {kind: ServiceAccount, name: ${{ cleaner }}, namespace: default}'
