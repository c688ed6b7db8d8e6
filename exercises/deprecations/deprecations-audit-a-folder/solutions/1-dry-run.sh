# step: audit
cd ~/api-audit
for file in *.yaml; do
  if kubectl apply --dry-run=server -f $file 2>&1 | grep -q 'no matches for kind'; then echo $file; fi
done > ~/api-audit-removed.txt

# step: warning
cd ~/api-audit
file=$(grep -l 'kind: Archive' *.yaml)
sed -e 's|${{ group }}/v1|${{ group }}/v2|' -e 's|keepDays:|retention:\n    days:|' $file > ~/api-audit-ported.yaml
kubectl apply --dry-run=server --warnings-as-errors -f ~/api-audit-ported.yaml
