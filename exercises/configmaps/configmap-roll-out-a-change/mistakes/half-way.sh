# No pod is replaced after the edit; and only one of two references is changed.
# fails: contact/storefront contact/refunds rates/new-map rates/switched rates/running

# step: contact
kubectl patch configmap contact --patch '{"data": {"address": "${{ address }}"}}'

# step: rates
kubectl create configmap ${{ new }} --from-literal=TAX=${{ tax }}
kubectl patch deployment checkout --type=json --patch '
- {op: replace, path: /spec/template/spec/containers/0/envFrom/0/configMapRef/name, value: ${{ new }}}'
kubectl rollout status deployment/checkout
