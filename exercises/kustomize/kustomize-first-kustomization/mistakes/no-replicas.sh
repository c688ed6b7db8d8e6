# The replicas are set with kubectl, and not in the kustomization.
# fails: settings/replicas apply/running

# step: settings
echo 'images: [{name: lab.test/app, newTag: ${{ tag }}}]' >> kustomize-first/kustomization.yaml

# step: apply
kubectl apply -k kustomize-first
kubectl scale deployment ${{ name }} --replicas=${{ replicas }}
