# step: contact
kubectl create configmap contact --from-literal=address=${{ address }} --dry-run=client -o yaml | kubectl apply -f -
kubectl delete pods -l 'app in (storefront, refunds)'
kubectl rollout status deployment/storefront
kubectl rollout status deployment/refunds

# step: rates
kubectl create configmap ${{ new }} --from-literal=TAX=${{ tax }} --from-literal=POSTAGE=${{ postage }} --from-literal=CURRENCY=${{ currency }}
kubectl patch configmap ${{ new }} --patch '{"immutable": true}'
kubectl patch deployment checkout --type=json --patch '
- {op: remove, path: /spec/template/spec/containers/0/envFrom}
- {op: replace, path: /spec/template/spec/volumes/0/configMap/name, value: ${{ new }}}'
kubectl set env deployment/checkout --from=configmap/${{ new }}
kubectl rollout status deployment/checkout
