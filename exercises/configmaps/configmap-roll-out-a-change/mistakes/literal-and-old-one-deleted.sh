# fails: contact/source rates/old-kept

# step: contact
kubectl patch configmap contact --patch '{"data": {"address": "${{ address }}"}}'
kubectl set env deployment/storefront CONTACT=${{ address }}

# step: rates
kubectl get configmap ${{ old }} -o json | jq '.metadata = {name: "${{ new }}"} | .data.TAX = "${{ tax }}"' | kubectl create -f -
kubectl get deployment checkout -o yaml | sed 's/${{ old }}/${{ new }}/g' | kubectl replace -f -
kubectl rollout status deployment/checkout
kubectl delete configmap ${{ old }}
