# Every mention of beta is listed, and only the version is changed.
# fails: audit/list warning/settings

# step: audit
grep -l beta ~/api-audit/*.yaml > ~/api-audit-removed.txt

# step: warning
sed 's|${{ group }}/v1|${{ group }}/v2|' ~/api-audit/${{ files[3] }}.yaml > ~/api-audit-ported.yaml
