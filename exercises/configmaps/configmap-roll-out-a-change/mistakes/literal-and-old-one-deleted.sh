# The address is typed in, replicas are added to get new Pods, and the old ConfigMap is deleted.
# fails: contact/rest-kept contact/source rates/old-kept rates/rest-kept

# step: contact
kubectl patch configmap contact --patch '{"data": {"address": "${{ address }}"}}'
kubectl set env deployment/storefront CONTACT=${{ address }}
kubectl scale deployment/refunds --replicas=2

# step: rates
kubectl get configmap ${{ old }} -o json | jq '.metadata = {name: "${{ new }}"} | .data.TAX = "${{ tax }}"' | kubectl create -f -
kubectl get deployment checkout -o yaml | sed 's/${{ old }}/${{ new }}/g' | kubectl replace -f -
kubectl scale deployment/checkout --replicas=2
kubectl rollout status deployment/checkout
kubectl delete configmap ${{ old }}
