# The deprecated file is listed as well, and its field is moved without a change of version.
# fails: audit/list warning/version

# step: audit
printf '%s.yaml\n' ${{ removed }} ${{ files[3] }} > ~/api-audit-removed.txt

# step: warning
sed 's|keepDays:|retention:\n    days:|' ~/api-audit/${{ files[3] }}.yaml > ~/api-audit-ported.yaml
