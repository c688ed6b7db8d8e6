# The replicas are forgotten.
# fails: settings/replicas apply/running

# step: settings
echo 'images: [{name: lab.test/app, newTag: ${{ tag }}}]' >> kustomize-first/kustomization.yaml
