# step: list
mkdir -p vouchers
for group in ${{ shop }} ${{ partner }}; do kubectl api-resources --api-group=$group -o name; done > vouchers/crds.txt

# step: delete
kubectl get vouchers.v1.${{ shop }} -o json | jq '.items[] | select(.spec.expired)' | kubectl delete -f -

# step: create
kubectl get vouchers.${{ shop }} ${{ names[3] }} -o json |
  jq '.metadata = {name: "${{ new }}"} | .spec = {percent: ${{ percent }}, redemption: {${{ fields[0] }}: ${{ uses }}}}' | kubectl create -f -
