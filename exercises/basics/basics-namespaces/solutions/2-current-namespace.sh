# step: find
kubectl get pods -A --field-selector=metadata.name=${{ app }} -o jsonpath='{.items[0].metadata.namespace}' > namespace.txt

# step: delete
kubectl --namespace=${{ teams[1] }} delete pod/cache

# step: create
kubectl create ns ${{ new }}
kubectl config set-context --current --namespace=${{ new }}
kubectl wait --for=create serviceaccount/default
kubectl run web --image=nginx:1.27
