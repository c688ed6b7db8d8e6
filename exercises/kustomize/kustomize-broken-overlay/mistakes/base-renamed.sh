# The base is made to fit the patch.
# fails: build/base-kept build/builds

# step: build
overlay=kustomize-staging/overlays/staging
sed -i 's#- ../base#- ../../base#' $overlay/kustomization.yaml
yq -i '.metadata.name = "${{ app }}-api"' kustomize-staging/base/api.yaml

# step: apply
kubectl apply -k kustomize-staging/overlays/staging
