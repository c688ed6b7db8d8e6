# The deprecated settings are removed and not replaced, and so is a field that is still valid.
# fails: version/accepted fields/account fields/label

# step: fields
yq -i 'del(.spec.revisionHistoryLimit, .spec.template.spec.serviceAccount, .spec.template.spec.nodeSelector)' ~/mail-manifest/deployment.yaml
