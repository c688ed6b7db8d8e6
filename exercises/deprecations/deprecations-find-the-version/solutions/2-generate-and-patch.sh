# step: ask
echo "apiVersion: ${{ asked[1] }}" > ~/served-kind.txt
kubectl get --raw /apis/autoscaling | jq -r '[.versions[].version] | join(", ")' > ~/served-autoscaling.txt

# step: write
kubectl autoscale deployment ${{ app }} --max=${{ most }} --cpu=${{ cpu }}%
kubectl patch hpa ${{ app }} --type=json --patch '
- op: add
  path: /spec/metrics/0
  value: {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: ${{ memory }}}}}
- {op: add, path: /spec/behavior, value: {scaleDown: {stabilizationWindowSeconds: ${{ window }}}}}'
