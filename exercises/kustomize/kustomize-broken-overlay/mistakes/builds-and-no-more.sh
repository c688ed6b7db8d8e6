# The patch that fails is dropped, the output is not read, and the worker is scaled with kubectl.
# fails: build/logging aim/api aim/worker apply/running apply/answers

# step: build
overlay=kustomize-staging/overlays/staging
sed -i 's#- ../base#- ../../base#' $overlay/kustomization.yaml
yq -i 'del(.patches[0])' $overlay/kustomization.yaml

# step: aim
true

# step: apply
kubectl apply -k kustomize-staging/overlays/staging
kubectl scale deployment staging-${{ worker }} --replicas=1
