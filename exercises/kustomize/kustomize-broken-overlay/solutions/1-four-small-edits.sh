# step: build
overlay=kustomize-staging/overlays/staging
sed -i 's#- ../base#- ../../base#' $overlay/kustomization.yaml
sed -i 's/name: ${{ app }}-api/name: ${{ app }}/' $overlay/logging.yaml

# step: aim
overlay=kustomize-staging/overlays/staging
yq -i '.images[0].name = "lab.test/app" | .patches[1].target.name = "${{ app }}"' $overlay/kustomization.yaml
kubectl kustomize $overlay

# step: apply
kubectl apply -k kustomize-staging/overlays/staging
kubectl rollout status deployment/staging-${{ app }} -n ${{ namespace }}
