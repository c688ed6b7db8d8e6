# step: contact
kubectl patch configmap contact --patch '{"data": {"address": "${{ address }}"}}'
kubectl rollout restart deployment/storefront deployment/refunds
kubectl rollout status deployment/storefront
kubectl rollout status deployment/refunds

# step: rates
kubectl apply -f - <<EOF
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ new }}
immutable: true
data:
  TAX: "${{ tax }}"
  POSTAGE: "${{ postage }}"
  CURRENCY: ${{ currency }}
EOF
# The name is in envFrom and in a volume. With kubectl edit, change both.
kubectl get deployment checkout -o yaml | sed 's/${{ old }}/${{ new }}/g' | kubectl replace -f -
kubectl rollout status deployment/checkout
