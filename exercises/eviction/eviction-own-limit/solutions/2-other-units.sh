# step: volume
kubectl get deployment thumbnails -o json | jq 'del(.metadata.resourceVersion)
  | (.spec.template.spec.volumes[] | select(.name == "${{ volumes[0] }}")).emptyDir.sizeLimit = "${{ thumbnails_mib * 1280 }}Ki"' | kubectl replace -f -

# step: container
kubectl patch deployment invoices --type=json --patch '[{"op": "replace",
  "path": "/spec/template/spec/containers/0/resources", "value": {"limits": {"ephemeral-storage": "0.2G"}}}]'
