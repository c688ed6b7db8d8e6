# step: discover
kubectl get crds -o json |
  jq -r '.items[] | select(.spec.names.kind == "${{ kind }}") | .metadata.name' > demo-resource.txt

# step: scale
kubectl get ${{ plural }} ${{ names[0] }} -o json | jq '.metadata |= {name} | .spec.${{ count_field }} = 2' |
  kubectl replace --force -f -

# step: create
kubectl get ${{ plural }} ${{ names[0] }} -o json | jq '.metadata = {name: "${{ names[1] }}"} | .spec = {}' |
  kubectl create -f -
kubectl patch ${{ plural }} ${{ names[1] }} --type=merge \
  --patch '{"spec": {"${{ count_field }}": 1, "${{ track_field }}": "${{ track }}"}}'
