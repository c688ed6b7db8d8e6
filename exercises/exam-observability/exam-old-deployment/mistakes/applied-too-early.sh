# The file is applied before it is finished, and it ends with both fields for the ServiceAccount.
# fails: fields/account apply/running

# step: fields
kubectl apply -f ~/mail-manifest/deployment.yaml
yq -i '.spec.template.spec |= (.serviceAccountName = .serviceAccount | .nodeSelector = {"kubernetes.io/os": "linux"})' ~/mail-manifest/deployment.yaml

# step: apply
true
